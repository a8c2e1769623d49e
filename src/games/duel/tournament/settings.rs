//! What the host can change. A round keeps the settings that it started with.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::games::duel::matches::Mode;
use crate::games::duel::puzzle::{Hints, Level};
use crate::games::duel::settings::{Asked, Difficulty, Rules, THINK_MS};
use crate::model::{Refusal, within};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "tournament.ts")]
pub enum Format {
    #[default]
    Swiss,
    Knockout,
}

impl From<Format> for Mode {
    fn from(format: Format) -> Self {
        match format {
            Format::Swiss => Self::Swiss,
            Format::Knockout => Self::Knockout,
        }
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
#[ts(export_to = "tournament.ts")]
pub struct Settings {
    /// Fixed once the first round has begun.
    pub format: Format,
    /// Of a Swiss tournament. A knockout goes on until one player is left.
    pub rounds: u32,
    pub break_seconds: u32,
    pub chat: bool,
    pub difficulty: Difficulty,
    /// Null follows the difficulty, as `ai` does.
    pub digits: Option<usize>,
    pub duplicates: bool,
    pub hints: Hints,
    pub max_guesses: usize,
    pub equal_turns: bool,
    pub time_bank_seconds: u32,
    pub ai: Option<Level>,
    pub think_ms: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: Format::Swiss,
            rounds: 5,
            break_seconds: 30,
            chat: false,
            difficulty: Difficulty::Easy,
            digits: None,
            duplicates: true,
            hints: Hints::Positions,
            max_guesses: 10,
            equal_turns: true,
            time_bank_seconds: 180,
            ai: None,
            think_ms: THINK_MS,
        }
    }
}

impl Settings {
    pub fn check(&self) -> Result<(), Refusal> {
        within("rounds", self.rounds, 1..=20)?;
        within("breakSeconds", self.break_seconds, 1..=3600)?;
        self.rules().check()
    }

    pub fn rules(&self) -> Rules {
        Rules::from(Asked {
            difficulty: Some(self.difficulty),
            digits: self.digits,
            duplicates: Some(self.duplicates),
            hints: Some(self.hints),
            max_guesses: Some(self.max_guesses),
            equal_turns: Some(self.equal_turns),
            time_bank_seconds: Some(self.time_bank_seconds),
            ai: self.ai,
            think_ms: Some(self.think_ms),
        })
    }
}
