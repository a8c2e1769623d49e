//! Delivers mail to a room's task, starts the task if need be, and handles a full inbox.

use std::sync::Arc;

use tokio::sync::mpsc::{self, error::TrySendError};

use super::Runtime;
use super::task::Task;
use crate::cluster::Relayed;
use crate::model::{Refusal, RoomId, say};
use crate::store::StoreError;
use crate::wire::{FromRoom, NodeMessage, ToRoom};

/// Enough for every player of a full room to act at once. Past this, a command is refused with `unavailable`.
const INBOX_SIZE: usize = 65_536;

pub enum Mail {
    Local(ToRoom),
    Relayed(Relayed),
    /// The addresses or the cluster have changed, or the server is stopping.
    Nudge,
}

impl Runtime {
    /// Never waits. Messages from one caller reach the room in the order of sending, on whichever node it is.
    pub fn send(self: &Arc<Self>, room: RoomId, message: ToRoom) {
        self.post(room, Mail::Local(message));
    }

    /// Whether this node or another may have the room in memory.
    pub async fn may_be_loaded(&self, room: RoomId) -> Result<bool, StoreError> {
        Ok(self.has_task(room) || self.store.is_leased(room).await?)
    }

    pub(super) fn has_task(&self, room: RoomId) -> bool {
        self.inboxes.read().unwrap().contains_key(&room)
    }

    pub(super) async fn adopt_orphans(self: &Arc<Self>) -> Result<(), StoreError> {
        for room in self.store.orphans().await? {
            self.inboxes.write().unwrap().entry(room).or_insert_with(|| self.spawn(room));
        }
        Ok(())
    }

    /// Wakes every task. One whose inbox is full is awake anyway, so a failed send is ignored.
    pub(super) fn nudge_all(&self) {
        self.inboxes.read().unwrap().values().for_each(|inbox| drop(inbox.try_send(Mail::Nudge)));
    }

    pub(super) fn post(self: &Arc<Self>, room: RoomId, mail: Mail) {
        // The lock is held while sending, so a task cannot retire with a message on its way in.
        if let Some(inbox) = self.inboxes.read().unwrap().get(&room) {
            return self.offer(room, inbox, mail);
        }
        if matches!(
            mail,
            Mail::Local(ToRoom::Call { .. }) | Mail::Relayed(Relayed { message: NodeMessage::Hello(..), .. })
        ) {
            let mut inboxes = self.inboxes.write().unwrap();
            return self.offer(room, inboxes.entry(room).or_insert_with(|| self.spawn(room)), mail);
        }
        self.refuse(room, mail, &out_of_reach());
    }

    fn offer(&self, room: RoomId, inbox: &mpsc::Sender<Mail>, mail: Mail) {
        match inbox.try_send(mail) {
            Ok(()) => {}
            Err(TrySendError::Full(mail @ Mail::Local(ToRoom::Leave { .. } | ToRoom::BotJob { .. }))) => {
                // Wait for room, as nobody would resend it: a player would stay present for ever, or a bot never move.
                let inbox = inbox.clone();
                tokio::spawn(async move { inbox.send(mail).await });
            }
            Err(error) => self.refuse(
                room,
                error.into_inner(),
                &Refusal::unavailable(say!("The room cannot take that just now. Try again.")),
            ),
        }
    }

    /// Refuses a local call. Another node is sent `Moved`, and its `RemoteRoom` then refuses its own callers.
    pub(super) fn refuse(&self, room: RoomId, mail: Mail, refusal: &Refusal) {
        match mail {
            Mail::Local(ToRoom::Call { call, .. }) => {
                self.outlet.deliver(room, vec![FromRoom::Reply { call, answer: Err(refusal.clone()) }]);
            }
            Mail::Relayed(Relayed { from, to, message: NodeMessage::Hello(..) | NodeMessage::Forward(_) }) => {
                self.node.post(to, from, room, NodeMessage::Moved);
            }
            _ => {}
        }
    }

    fn spawn(self: &Arc<Self>, room: RoomId) -> mpsc::Sender<Mail> {
        let (sender, inbox) = mpsc::channel(INBOX_SIZE);
        let (runtime, running) = (self.clone(), self.stopping.subscribe());
        tokio::spawn(async move {
            Task::new(runtime, room, inbox).run().await;
            drop(running);
        });
        sender
    }

    /// Takes a room out of the registry, unless a message is waiting for it. No other task can start during `finally`.
    pub(super) fn retire(&self, room: RoomId, inbox: &mpsc::Receiver<Mail>, finally: impl FnOnce()) -> bool {
        let mut inboxes = self.inboxes.write().unwrap();
        let idle = inbox.is_empty();
        if idle {
            inboxes.remove(&room);
            finally();
        }
        idle
    }
}

pub fn out_of_reach() -> Refusal {
    Refusal::unavailable(say!("The room cannot be reached just now. Try again in a moment."))
}
