//! A practice player, with a human's reflexes and the odd false start.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::rules::PressButton;
use crate::game::{BotJob, Signal};
use crate::model::Span;

pub fn press(go: &Signal, seed: u64) -> BotJob {
    let mut rng = StdRng::seed_from_u64(seed ^ u64::from(go.number));
    // Each player is quick or slow by nature, and varies from round to round.
    let ms = if rng.random_ratio(1, 25) { 0 } else { 220 + (seed % 200) as i64 + rng.random_range(0..150) };
    let press = PressButton { round: go.number.into(), reaction_ms: Some(ms as f64), from_first_go: None };
    BotJob::command(go.number.into(), go.due + Span(ms), move || press)
}
