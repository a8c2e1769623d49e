//! What a room tells its games.

use serde::{Deserialize, Serialize};

use super::{ChatId, Command, Entrant, Json, Millis, SeatId, Span};

/// Something that happened in the room, to which a game may respond.
#[derive(Debug, Clone, Copy)]
pub enum Cue<'a> {
    /// The game begins, or goes on after a finish that the host has taken back.
    Start,
    /// The host forces the next phase. The command may say which phase they meant to end.
    Next(&'a Command),
    Deadline,
    Pause,
    /// Time passed that nobody could use: a pause, or an outage.
    Delay(Span),
    ResetScores,
    Finish,
    /// A player entered, or came back, while the game runs.
    SeatArrived(SeatId),
    /// A player's last connection closed or fell silent while the game runs.
    SeatDropped(SeatId),
    /// The seat's device took another name.
    SeatLeft(SeatId),
    Removed(Entrant),
    Readmitted(Entrant),
    /// Two seats turned out to be one person.
    SeatsMerged {
        from: SeatId,
        into: SeatId,
    },
    /// A player wants to chat. The game says who hears it, or refuses.
    Said {
        seat: SeatId,
        message: ChatId,
    },
    /// What came of a [`Thought`](super::Thought), which may no longer be wanted.
    Thought {
        key: u64,
        answer: &'a Json,
    },
    /// A rehearsal has ended, and its rounds stay.
    RehearsalKept,
    /// Scores from a sheet take the place of the game's own.
    Restore {
        last_round: u32,
        totals: &'a [Carried],
    },
}

/// One player's totals, carried over from a sheet.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Carried {
    pub seat: SeatId,
    pub wins: u32,
    pub points: u32,
    pub rounds: u32,
    pub last_active: Option<Millis>,
}
