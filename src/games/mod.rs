//! The games that a room can hold. Each is pure, and none imports another.

mod any;
pub mod lowest_unique;
mod points;
mod reaction;

pub use any::{AnyGame, GameType};

static TYPES: &[GameType] = &[
    GameType::of::<lowest_unique::LowestUnique>(),
    GameType::of::<reaction::Reaction>(),
    GameType::of::<points::PointsGame>(),
];

pub fn types() -> impl Iterator<Item = &'static GameType> {
    TYPES.iter()
}

pub fn find(name: &str) -> Option<&'static GameType> {
    types().find(|game| game.name == name)
}

#[cfg(test)]
mod numbered {
    use std::borrow::Cow;

    use crate::model::{Entrant, Roll};

    /// A roll in which seat 1 is "P1" and team 1 is "T1".
    pub struct Numbered;

    impl Roll for Numbered {
        fn name(&self, entrant: Entrant) -> Cow<'_, str> {
            Cow::Owned(match entrant {
                Entrant::Seat(seat) => format!("P{}", seat.0),
                Entrant::Team(team) => format!("T{}", team.0),
            })
        }

        fn has(&self, _: Entrant) -> bool {
            true
        }
    }
}
