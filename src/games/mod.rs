//! The games that a room can hold. Each is pure, and none imports another.

mod any;
pub mod lowest_unique;

pub use any::{AnyGame, GameType};

static TYPES: &[GameType] = &[GameType::of::<lowest_unique::LowestUnique>()];

pub fn types() -> impl Iterator<Item = &'static GameType> {
    TYPES.iter()
}

pub fn find(name: &str) -> Option<&'static GameType> {
    types().find(|game| game.name == name)
}
