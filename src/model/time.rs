//! Time as a value. Rules are handed it; they never read a clock.

use std::ops::{Add, AddAssign, Sub};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// An instant: Unix milliseconds on the server's clock.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(export_to = "room.ts")]
pub struct Millis(pub i64);

/// A length of time in milliseconds. Negative when the clock was set back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Span(pub i64);

impl Millis {
    /// When something that was last done at this time is due again: at once, if the clock has been set back since.
    pub fn next_beat(self, pace: Span, now: Self) -> Self {
        if self > now { now } else { self + pace }
    }

    /// In UTC, such as `2026-02-03T10:45:30.000Z`.
    pub fn iso(self) -> String {
        format!("{:.3}", jiff::Timestamp::from_millisecond(self.0).unwrap_or_default())
    }

    pub fn from_iso(text: &str) -> Option<Self> {
        text.parse().ok().map(|time: jiff::Timestamp| Self(time.as_millisecond()))
    }
}

impl Span {
    pub const fn seconds(seconds: u32) -> Self {
        Self(seconds as i64 * 1000)
    }

    /// How long to sleep for it: no time at all, if it is negative.
    pub fn to_duration(self) -> Duration {
        Duration::from_millis(self.0.try_into().unwrap_or(0))
    }

    pub fn scaled(self, ratio: f64) -> Self {
        Self((self.0 as f64 * ratio).round() as i64)
    }
}

impl Add<Span> for Millis {
    type Output = Self;
    fn add(self, span: Span) -> Self {
        Self(self.0 + span.0)
    }
}

impl Sub<Span> for Millis {
    type Output = Self;
    fn sub(self, span: Span) -> Self {
        Self(self.0 - span.0)
    }
}

impl AddAssign<Span> for Millis {
    fn add_assign(&mut self, span: Span) {
        self.0 += span.0;
    }
}

impl Sub for Millis {
    type Output = Span;
    fn sub(self, earlier: Self) -> Span {
        Span(self.0 - earlier.0)
    }
}
