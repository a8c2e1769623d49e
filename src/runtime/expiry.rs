//! Deletes what nobody has used for a long time, and old chat.

use std::sync::Arc;
use std::time::Duration;

use super::{Runtime, now};
use crate::model::Span;
use crate::room::InternalRequest;
use crate::store::StoreError;
use crate::wire::{CallId, ConnId, Request, ToRoom};

#[derive(Debug, Clone, Copy)]
pub struct Retention {
    pub rooms: Span,
    pub unused_rooms: Span,
    pub chat: Span,
}

impl Runtime {
    /// Sweeps at once, and then every hour, or more often if things are kept only briefly.
    pub fn sweep_regularly(self: &Arc<Self>, keep: Retention) {
        let (runtime, mut stopping) = (self.clone(), self.stopping.subscribe());
        let pause = Duration::from_millis(
            (keep.rooms.min(keep.unused_rooms).min(keep.chat).0 / 10).clamp(200, 3_600_000) as u64,
        );
        tokio::spawn(async move {
            while !*stopping.borrow_and_update() {
                if let Err(error) = runtime.sweep(keep).await {
                    tracing::warn!(%error, "cannot delete what has expired");
                }
                let _ = tokio::time::timeout(pause, stopping.changed()).await;
            }
        });
    }

    async fn sweep(self: &Arc<Self>, keep: Retention) -> Result<(), StoreError> {
        let before = |span: Span| now() - span;
        let Some(me) = self.node.me() else { return Ok(()) };
        self.store.forget_nodes_before(before(Span::seconds(86_400))).await?;
        for idle in self.store.rooms_idle_since(before(keep.rooms), before(keep.unused_rooms), me).await? {
            if !self.has_task(idle.room) {
                self.store.expire_room(idle).await?;
            }
        }
        self.store.expire_for_service(before(keep.unused_rooms)).await?;
        let chat = self.store.expire_chat(before(keep.chat)).await?;
        self.store.finish_erasing(None).await;
        for (room, messages) in chat {
            if self.may_be_loaded(room).await? {
                let request = Request::Internal(InternalRequest::ForgetChat(messages));
                self.send(room, ToRoom::Call { conn: ConnId::NOBODY, call: CallId::next(), at: now(), request });
            }
        }
        Ok(())
    }
}
