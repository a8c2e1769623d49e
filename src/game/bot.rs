//! How a pure game gets slow work done.

use crate::model::{Json, Millis, json};
use crate::protocol::{Command, Envelope};

/// A bot's slow work. It runs away from the room, and knows only what it was given.
pub struct BotJob {
    /// The same for as long as the same answer is wanted.
    pub key: u64,
    /// The answer is held back until then.
    pub due: Millis,
    pub work: Box<dyn FnOnce() -> Json + Send>,
}

impl BotJob {
    /// One whose answer is a move.
    pub fn command<C: Command>(key: u64, due: Millis, work: impl FnOnce() -> C + Send + 'static) -> Self {
        Self { key, due, work: Box::new(move || json(&Envelope::command(&work()))) }
    }
}
