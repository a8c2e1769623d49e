//! The rules of one match, and how a preset fills in what a player leaves out.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::puzzle::{Hints, Level, MAX_DIGITS, MIN_DIGITS, Puzzle};
use crate::model::{Refusal, Settings, parse_settings, within};

const ONE_DAY_SECONDS: u32 = 86_400;
/// Long enough to read the last feedback before the computer's guess lands.
pub const THINK_MS: u32 = 1200;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "duel.ts")]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "duel.ts")]
pub struct Rules {
    pub difficulty: Difficulty,
    pub digits: usize,
    pub duplicates: bool,
    pub hints: Hints,
    pub max_guesses: usize,
    pub equal_turns: bool,
    pub time_bank_seconds: u32,
    pub ai: Level,
    pub think_ms: u32,
}

/// Settings as a player gave them.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Asked {
    pub difficulty: Option<Difficulty>,
    pub digits: Option<usize>,
    pub duplicates: Option<bool>,
    pub hints: Option<Hints>,
    pub max_guesses: Option<usize>,
    pub equal_turns: Option<bool>,
    pub time_bank_seconds: Option<u32>,
    pub ai: Option<Level>,
    pub think_ms: Option<u32>,
}

impl From<Asked> for Rules {
    fn from(asked: Asked) -> Self {
        let difficulty = asked.difficulty.unwrap_or_default();
        let (digits, ai, seconds_a_digit) = match difficulty {
            Difficulty::Easy => (4, Level::Random, 120),
            Difficulty::Medium => (6, Level::Consistent, 120),
            Difficulty::Hard => (8, Level::Strategic, 96),
        };
        let digits = asked.digits.unwrap_or(digits);
        Self {
            difficulty,
            digits,
            duplicates: asked.duplicates.unwrap_or(true),
            hints: asked.hints.unwrap_or(Hints::Count),
            max_guesses: asked.max_guesses.unwrap_or(10),
            equal_turns: asked.equal_turns.unwrap_or(false),
            time_bank_seconds: asked.time_bank_seconds.unwrap_or(digits.min(MAX_DIGITS) as u32 * seconds_a_digit),
            ai: asked.ai.unwrap_or(ai),
            think_ms: asked.think_ms.unwrap_or(THINK_MS),
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Asked::default().into()
    }
}

impl Rules {
    pub fn read(settings: &Settings) -> Result<Self, Refusal> {
        let rules = Self::from(parse_settings::<Asked>(settings)?);
        rules.check().map(|()| rules)
    }

    pub fn check(&self) -> Result<(), Refusal> {
        within("digits", self.digits, MIN_DIGITS..=MAX_DIGITS)?;
        within("maxGuesses", self.max_guesses, 1..=100)?;
        within("timeBankSeconds", self.time_bank_seconds, 1..=ONE_DAY_SECONDS)?;
        within("thinkMs", self.think_ms, 0..=ONE_DAY_SECONDS * 1000)
    }

    /// These rules with the computer's settings reset, so that two people who want the same game have equal rules.
    pub fn between_people(self) -> Self {
        let Self { difficulty, ai, think_ms, .. } = Self::default();
        Self { difficulty, ai, think_ms, ..self }
    }

    pub(super) fn puzzle(&self) -> Puzzle {
        Puzzle { digits: self.digits, duplicates: self.duplicates, hints: self.hints, max_guesses: self.max_guesses }
    }
}
