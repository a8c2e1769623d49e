//! What the host can change. A round keeps the settings that it started with.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::model::{Refusal, say, within};

const TEN_MINUTES_MS: u32 = 600_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
#[ts(export_to = "reaction.ts")]
pub struct Settings {
    pub max_time_ms: u32,
    pub max_points: u32,
    pub countdown_ms: u32,
    pub hold_min_ms: u32,
    pub hold_max_ms: u32,
    pub false_start_ms: u32,
    pub max_lag_ms: u32,
    pub rounds: u32,
    pub combine: Combine,
}

/// How several rounds become one score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "reaction.ts")]
pub enum Combine {
    Best,
    Average,
    Sum,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            max_time_ms: 10_000,
            max_points: 100,
            countdown_ms: 5000,
            hold_min_ms: 1000,
            hold_max_ms: 4000,
            false_start_ms: 100,
            max_lag_ms: 500,
            rounds: 1,
            combine: Combine::Best,
        }
    }
}

impl Settings {
    pub fn check(&self) -> Result<(), Refusal> {
        within("maxTimeMs", self.max_time_ms, 1..=TEN_MINUTES_MS)?;
        within("maxPoints", self.max_points, 1..=1_000_000)?;
        within("countdownMs", self.countdown_ms, 0..=TEN_MINUTES_MS)?;
        within("holdMaxMs", self.hold_max_ms, 0..=TEN_MINUTES_MS)?;
        within("falseStartMs", self.false_start_ms, 0..=TEN_MINUTES_MS)?;
        within("maxLagMs", self.max_lag_ms, 0..=60_000)?;
        within("rounds", self.rounds, 1..=100)?;
        if self.hold_min_ms > self.hold_max_ms {
            return Err(Refusal::invalid(say!("holdMinMs must not be above holdMaxMs.")));
        }
        Ok(())
    }
}
