//! A practice player, with a human's reflexes and the odd false start.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::model::{Signal, Span, Thought};

pub fn press(go: &Signal, luck: u64) -> Thought {
    let mut rng = StdRng::seed_from_u64(luck ^ u64::from(go.number));
    // Each player is quick or slow by nature, and varies from round to round.
    let ms = if rng.random_ratio(1, 25) { 0 } else { 220 + (luck % 200) as i64 + rng.random_range(0..150) };
    let round = go.number;
    Thought::command(round.into(), go.due + Span(ms), "team:press", move || json!({ "round": round, "reactionMs": ms }))
}
