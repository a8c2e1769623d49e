//! The official time of a press, and its score.
//!
//! The phone measures from showing GO to the touch, so the network does not affect an honest time. The server's own
//! measurement limits that claim, with a fixed allowance for lag. An allowance based on the measured round trip would
//! be worse: delay spikes would count against honest presses, and a cheat could widen it by answering probes late.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::settings::Settings;
use crate::game::{Latency, SinceSignal};

/// A miss is recorded as this much over the longest time.
const MISS_PENALTY_MS: u32 = 100;
/// How much longer than its worst round trip a phone may take to draw GO before its claim is marked doubtful.
const DOUBT_MARGIN_MS: u32 = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "reaction.ts")]
pub enum Verdict {
    Valid,
    FalseStart,
    TimedOut,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Press {
    pub verdict: Verdict,
    pub time_ms: u32,
    pub score: u32,
    pub evidence: Option<Evidence>,
}

/// How the official time came about, for the evaluator.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "reaction.ts")]
pub struct Evidence {
    pub claimed_ms: Option<u32>,
    pub elapsed_ms: u32,
    pub overruled: bool,
    /// The claim stands, but is further below `elapsedMs` than the connection explains.
    pub doubtful: bool,
}

impl Press {
    pub fn missed(verdict: Verdict, rules: &Settings) -> Self {
        Self { verdict, time_ms: rules.max_time_ms + MISS_PENALTY_MS, score: 0, evidence: None }
    }

    /// `since_go` is `None` before GO. The claim counts from the latest GO sent, and the official time from the first.
    pub fn judge(claim: Option<f64>, since_go: Option<SinceSignal>, latency: Latency, rules: &Settings) -> Self {
        let Some((since_go, Ok(elapsed))) = since_go.map(|since| (since, u32::try_from(since.first.0))) else {
            return Self::missed(Verdict::FalseStart, rules);
        };
        let head_start = (since_go.first.0 - since_go.latest.0.max(0)) as f64;
        let measured = claim.map_or_else(|| elapsed.saturating_sub(latency.median).into(), |claim| claim + head_start);
        if claim.is_some_and(|claim| claim < f64::from(rules.false_start_ms)) {
            return Self::missed(Verdict::FalseStart, rules);
        }
        let measured = measured.round() as u32;
        let claimed_ms = claim.map(|_| measured);
        let time_ms =
            claimed_ms.map_or(measured, |claim| claim.clamp(elapsed.saturating_sub(rules.max_lag_ms), elapsed));
        // The two clocks round differently, so a millisecond is no disagreement.
        let overruled = time_ms.abs_diff(measured) > 1;
        let doubtful =
            !overruled && claim.is_some() && elapsed.saturating_sub(measured) > latency.worst + DOUBT_MARGIN_MS;
        let evidence = Some(Evidence { claimed_ms, elapsed_ms: elapsed, overruled, doubtful });
        if time_ms > rules.max_time_ms {
            return Self { evidence, ..Self::missed(Verdict::TimedOut, rules) };
        }
        let score =
            divide(u64::from(rules.max_points) * u64::from(rules.max_time_ms - time_ms), rules.max_time_ms.into());
        Self { verdict: Verdict::Valid, time_ms, score, evidence }
    }

    /// Seconds to one decimal place, as JavaScript's `toFixed(1)` gives them.
    pub fn display_time(&self) -> String {
        // Quarters are exact in binary, where Rust would round to even and JavaScript rounds up.
        let nudge = u32::from(self.time_ms % 500 == 250);
        format!("{:.1}", f64::from(self.time_ms + nudge) / 1000.0)
    }
}

/// Rounds halves up, exactly.
pub fn divide(dividend: u64, divisor: u64) -> u32 {
    ((2 * dividend + divisor) / (2 * divisor)) as u32
}
