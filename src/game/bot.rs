//! Slow work that a game hands to the runtime, since the game itself must never wait.

use crate::model::{Json, Millis, json};
use crate::protocol::{Command, Envelope};

/// A bot's slow work. It runs on another thread, and sees only what `work` has captured.
pub struct BotJob {
    /// Identifies the job. It stays the same for as long as the game wants this answer.
    pub key: u64,
    /// The answer is held back until then.
    pub due: Millis,
    pub work: Box<dyn FnOnce() -> Json + Send>,
}

impl BotJob {
    /// A job whose answer is a command for the bot to send.
    pub fn command<C: Command>(key: u64, due: Millis, work: impl FnOnce() -> C + Send + 'static) -> Self {
        Self { key, due, work: Box::new(move || json(&Envelope::command(&work()))) }
    }
}
