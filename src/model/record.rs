//! What outlives a room's journal, or is looked up across rooms. It is stored with the events behind it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{DeviceId, Json, SeatId};

#[derive(Debug, Clone)]
pub enum Record {
    /// A device took a seat in a stand-alone duel.
    Seated {
        seat: SeatId,
        device: DeviceId,
    },
    Stage(Stage),
    Finished(Finished),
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
