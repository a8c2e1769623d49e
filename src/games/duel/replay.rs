//! A finished match, whole, and the computer's opinion of it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::matches::{Guess, Mode, Outcome};
use super::settings::Rules;
use super::solver::{self, Step};

/// Stored with players' profiles: a field may be added, but never renamed or removed.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(export_to = "duel.ts")]
pub struct Replay {
    pub mode: Mode,
    pub rules: Rules,
    pub guesses: Vec<Guess>,
    pub outcome: Outcome,
}

#[derive(Clone, Serialize, TS)]
#[ts(export_to = "duel.ts")]
pub struct Review {
    replay: Replay,
    /// For each player, one for each of their guesses.
    steps: [Vec<Step>; 2],
}

impl Replay {
    /// The work grows tenfold with each digit.
    pub fn is_quick_to_review(&self) -> bool {
        self.rules.puzzle().digits <= 4
    }

    /// Slow work, for a thread of its own.
    pub fn review(self) -> Review {
        let steps = [0, 1].map(|side| solver::review(self.rules.puzzle(), &Guess::clues(&self.guesses, side)));
        Review { replay: self, steps }
    }
}
