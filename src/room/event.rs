//! What a room's journal holds.

use serde::{Deserialize, Serialize};

use super::programme::Status;
use super::staff::Member;
use super::view::Scene;
use crate::model::{DeviceId, Digest, GameId, Json, Refusal, SeatId, Settings, StaffId};

/// A stored fact. A variant or field may be added, but never renamed or removed. None holds a name.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    StaffAdmitted {
        id: StaffId,
        member: Member,
    },
    StaffRevoked {
        id: StaffId,
    },
    SeatAdded {
        seat: SeatId,
        device: DeviceId,
    },
    SeatResumed {
        seat: SeatId,
    },
    SeatRemoved {
        seat: SeatId,
        removed: bool,
    },
    SeatsMerged {
        from: SeatId,
        into: SeatId,
    },
    /// Starts an erased journal. Ids count on, so that a stale command cannot hit a newcomer.
    Cleared {
        seats_issued: u32,
        staff_issued: u32,
    },
    Locked {
        locked: bool,
    },
    SceneChosen {
        scene: Scene,
    },
    OriginChosen {
        origin: Option<String>,
    },
    GameAdded {
        game: GameId,
        kind: String,
        settings: Settings,
        request: Option<Digest>,
    },
    GameConfigured {
        game: GameId,
        settings: Settings,
    },
    GameMoved {
        game: GameId,
        status: Status,
    },
    /// One of the game's own events.
    Played {
        game: GameId,
        event: Json,
    },
}

impl Event {
    pub fn game(&self) -> Option<GameId> {
        match self {
            Self::GameAdded { game, .. }
            | Self::GameConfigured { game, .. }
            | Self::GameMoved { game, .. }
            | Self::Played { game, .. } => Some(*game),
            _ => None,
        }
    }
}

/// An event that does not fit the room, which means that the journal is damaged.
#[derive(Debug, thiserror::Error)]
pub enum BadEvent {
    #[error("there is no seat {0}")]
    NoSeat(SeatId),
    #[error("there is no game {0}")]
    NoGame(GameId),
    #[error("there is no game type {0:?}")]
    NoType(String),
    #[error("unreadable settings: {0}")]
    Settings(#[from] Refusal),
    #[error("unreadable event: {0}")]
    Json(#[from] serde_json::Error),
}
