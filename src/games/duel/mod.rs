//! Digit Duel: two players take turns to guess each other's secret number.
//!
//! A [`matches::Match`] holds the rules. A [`Standalone`] duel is a room's only game, with one match
//! after another; a [`Tournament`] is a game in a hosted room, with many at once.

#[cfg(test)]
mod arena;
mod matches;
mod puzzle;
mod replay;
mod secret;
mod settings;
pub mod solver;
mod standalone;
#[cfg(test)]
mod tests;
mod tournament;

pub use matches::Mode;
pub use matches::commands::GetReplay;
pub use replay::{Replay, Review};
pub use settings::Rules;
pub use standalone::{Finished, Progress, Standalone, Terms};
pub use tournament::Tournament;
