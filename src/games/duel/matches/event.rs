//! What happens in a match, as it is stored.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Absence, Away, Hold};
use crate::games::duel::puzzle::{Clue, Feedback, Number};
use crate::games::duel::secret::{Opened, Secret};
use crate::model::{ChatId, Millis, Span};

/// Stored in the journal: a variant or field may be added, but never renamed or removed.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Chose {
        side: usize,
        secret: Secret,
        /// Their time ran out, and the server chose.
        late: bool,
    },
    Began {
        at: Millis,
    },
    Guessed {
        guess: Guess,
        bank: Span,
        lag: Span,
        /// When the next turn starts, unless this guess ends the match.
        next: Option<Millis>,
    },
    Ended(Outcome),
    Left {
        side: usize,
        away: Away,
    },
    Back {
        side: usize,
        after: Absence,
    },
    Delayed {
        by: Span,
    },
    Held(Hold),
    /// The host has ended a pause.
    Resumed,
    Released {
        after: Span,
    },
    Said {
        side: usize,
        message: ChatId,
    },
    Muted {
        side: usize,
        muted: bool,
        /// It holds in rematches too.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        lasting: bool,
    },
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS)]
#[ts(export_to = "duel.ts")]
pub struct Guess {
    pub side: usize,
    pub number: Number,
    pub feedback: Feedback,
    pub at: Millis,
}

impl Guess {
    /// All that one player has learnt.
    pub fn clues(guesses: &[Self], side: usize) -> Vec<Clue> {
        let own = guesses.iter().filter(|guess| guess.side == side);
        own.map(|guess| Clue { guess: guess.number, feedback: guess.feedback }).collect()
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(export_to = "duel.ts")]
pub struct Outcome {
    /// A knockout has a winner even when the reason is a draw.
    pub winner: Option<usize>,
    pub reason: Reason,
    #[ts(type = "[number, number]")]
    pub banks: [Span; 2],
    /// `None` for one that was never chosen.
    pub secrets: [Option<Opened>; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "duel.ts")]
pub enum Reason {
    Solved,
    Draw,
    Time,
    Forfeit,
    Resigned,
    /// A tournament was stopped before anybody had guessed. It counts for nothing.
    Void,
}
