//! Bots think off the async threads, a few at a time.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::{Runtime, now};
use crate::game::Thought;
use crate::model::RoomId;
use crate::wire::ToRoom;

/// Half the cores, so that people's moves never wait for a bot's.
pub fn minds() -> Semaphore {
    Semaphore::new(std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2)))
}

impl Runtime {
    pub(super) fn think(self: &Arc<Self>, room: RoomId, Thought { key, due, work }: Thought) {
        let runtime = self.clone();
        let pause = tokio::time::sleep((due - now()).to_duration());
        tokio::spawn(async move {
            let permit = runtime.minds.acquire().await;
            let answer = tokio::task::spawn_blocking(work).await;
            drop(permit);
            pause.await;
            match answer {
                Ok(answer) => runtime.send(room, ToRoom::Thought { key, answer, at: now() }),
                Err(error) => tracing::error!(room = room.0, %error, "a bot could not think"),
            }
        });
    }
}
