//! How a pure game gets slow work done.

use serde_json::Value;

use super::{Command, Json, Millis, json};

/// A bot's slow work. It runs away from the room, and knows only what it was given.
pub struct Thought {
    /// The same for as long as the same answer is wanted.
    pub key: u64,
    /// The answer is held back until then.
    pub due: Millis,
    pub work: Box<dyn FnOnce() -> Json + Send>,
}

impl Thought {
    /// One whose answer is a command, with the object that `work` gives.
    pub fn command(key: u64, due: Millis, name: &'static str, work: impl FnOnce() -> Value + Send + 'static) -> Self {
        Self { key, due, work: Box::new(move || json(&Command::new(name, &work()))) }
    }
}
