//! Runs bots' jobs off the async threads, a few at a time.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::{Runtime, now};
use crate::game::BotJob;
use crate::model::RoomId;
use crate::wire::ToRoom;

/// Half the cores, so that people's moves never wait for a bot's.
pub fn bot_threads() -> Semaphore {
    Semaphore::new(std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2)))
}

impl Runtime {
    pub(super) fn run_job(self: &Arc<Self>, room: RoomId, BotJob { key, due, work }: BotJob) {
        let runtime = self.clone();
        let pause = tokio::time::sleep((due - now()).to_duration());
        tokio::spawn(async move {
            let permit = runtime.bot_threads.acquire().await;
            let answer = tokio::task::spawn_blocking(work).await;
            drop(permit);
            pause.await;
            match answer {
                Ok(answer) => runtime.send(room, ToRoom::BotJob { key, answer, at: now() }),
                Err(error) => tracing::error!(room = room.0, %error, "a bot could not think"),
            }
        });
    }
}
