//! What outlives a room's journal, or is looked up across rooms. It is stored with the events behind it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{DeviceId, GameId, Json, SeatId};

#[derive(Debug, Clone)]
pub enum Record {
    /// A finished round or match of a game in a hosted room. Exports are made from these.
    Result {
        game: GameId,
        number: u32,
        data: Json,
        /// Set by the room, during a rehearsal.
        rehearsed: bool,
    },
    /// A game's scores or settings have changed, other than by a result.
    Amended(GameId),
    /// A player's name has changed, in every result that has it.
    Renamed,
    RehearsalEnded {
        kept: bool,
    },
    /// A device took a seat in a stand-alone duel.
    Seated {
        seat: SeatId,
        device: DeviceId,
    },
    Stage(Stage),
    Finished(Finished),
}

impl Record {
    pub fn result(game: GameId, number: u32, data: &impl Serialize) -> Self {
        Self::Result { game, number, data: super::json(data), rehearsed: false }
    }
}

/// How far a stand-alone duel has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "lobby.ts")]
pub enum Stage {
    Waiting,
    Playing,
    Over,
}

/// A match for its players' profiles.
#[derive(Debug, Clone)]
pub struct Finished {
    /// In player order. `None` is the computer.
    pub seats: [Option<SeatId>; 2],
    pub winner: Option<usize>,
    pub rated: bool,
    pub replay: Json,
}
