//! The games that a room can hold. Each is pure, and none imports another.

mod any;
pub mod duel;
pub mod lowest_unique;
#[cfg(test)]
mod numbered;
mod points;
mod reaction;

pub use any::{AnyGame, GameType};

static TYPES: &[GameType] = &[
    GameType::of::<lowest_unique::LowestUnique>(),
    GameType::of::<reaction::Reaction>(),
    GameType::of::<points::PointsGame>(),
    GameType::of::<duel::Tournament>(),
    GameType::of::<duel::Standalone>(),
];

pub fn types() -> impl Iterator<Item = &'static GameType> {
    TYPES.iter()
}

pub fn find(name: &str) -> Option<&'static GameType> {
    types().find(|game| game.name == name)
}
