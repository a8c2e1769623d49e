//! What is stored beside a room's journal, in the same transaction as the events that cause it.

use serde::{Deserialize, Serialize};

use crate::model::{DeviceId, GameId, Json, Millis, SeatId, json};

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
    /// A device took a seat in a room with no host.
    Seated {
        seat: SeatId,
        device: DeviceId,
    },
    /// For the service that made a room with no host. Only that service reads it.
    ForService(Json),
}

impl Record {
    pub fn result(game: GameId, number: u32, data: &impl Serialize) -> Self {
        Self::Result { game, number, data: json(data), rehearsed: false }
    }
}

/// One player's totals, carried over from a Google Sheet.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Carried {
    pub seat: SeatId,
    pub wins: u32,
    pub points: u32,
    pub rounds: u32,
    pub last_active: Option<Millis>,
}
