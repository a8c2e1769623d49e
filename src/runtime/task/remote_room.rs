//! Stands in for a room that another node owns: commands go there, and its messages come back.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, timeout_at};

use crate::cluster::Relayed;
use crate::model::RoomId;
use crate::runtime::{Mail, Runtime, out_of_reach};
use crate::wire::{CallId, ConnId, FromRoom, GatewayId, NodeId, NodeMessage, ToRoom};

/// If the owner leaves a call unanswered and sends nothing for this long, the task looks up the owner again.
const PATIENCE: Duration = Duration::from_secs(5);
const MAIL_AT_ONCE: usize = 1024;

#[derive(PartialEq, Eq)]
pub enum Parting {
    Retired,
    /// This node's term or the owner's is over, or this node is stopping.
    Ended,
    /// The owner is there, but does not serve the room.
    Refused,
}

pub struct RemoteRoom<'a> {
    runtime: &'a Runtime,
    room: RoomId,
    me: NodeId,
    owner: NodeId,
    unanswered: HashMap<CallId, ConnId>,
    heard_at: Instant,
}

impl<'a> RemoteRoom<'a> {
    pub fn new(runtime: &'a Runtime, room: RoomId, me: NodeId, owner: NodeId) -> Self {
        Self { runtime, room, me, owner, unanswered: HashMap::new(), heard_at: Instant::now() }
    }

    pub async fn serve(mut self, inbox: &mut mpsc::Receiver<Mail>) -> Parting {
        self.runtime.node.meet(self.owner);
        self.post(NodeMessage::Hello(GatewayId::own(), self.runtime.outlet.members(self.room)));
        let parting = self.relay(inbox).await;
        let refuse = |call| FromRoom::Reply { call, answer: Err(out_of_reach()) };
        self.runtime.outlet.deliver(self.room, self.unanswered.into_keys().map(refuse).collect());
        parting
    }

    async fn relay(&mut self, inbox: &mut mpsc::Receiver<Mail>) -> Parting {
        let Self { runtime, room, .. } = *self;
        let mut mail = vec![];
        while runtime.node.me() == Some(self.me)
            && runtime.node.knows(self.owner)
            && !(runtime.is_stopping() && self.unanswered.is_empty())
        {
            if timeout_at(self.heard_at + PATIENCE, inbox.recv_many(&mut mail, MAIL_AT_ONCE)).await.is_ok() {
                if !self.sort(mail.drain(..)) {
                    return Parting::Refused;
                }
            } else if !self.unanswered.is_empty() {
                return Parting::Refused;
            } else if runtime.outlet.members(room).is_empty() && self.retire(inbox) {
                return Parting::Retired;
            } else {
                self.heard_at = Instant::now();
            }
        }
        Parting::Ended
    }

    /// Sends `Bye` before a new task for the room can start, so that it cannot arrive after that task's `Hello`.
    fn retire(&self, inbox: &mpsc::Receiver<Mail>) -> bool {
        self.runtime.retire(self.room, inbox, || self.post(NodeMessage::Bye))
    }

    /// Returns false if the owner has turned this node away.
    fn sort(&mut self, mail: impl Iterator<Item = Mail>) -> bool {
        let (mut forward, mut welcome) = (vec![], true);
        for mail in mail {
            match mail {
                Mail::Local(message) if self.runtime.is_stopping() => {
                    self.runtime.refuse(self.room, Mail::Local(message), &out_of_reach());
                }
                Mail::Local(message) => {
                    if let ToRoom::Call { conn, call, .. } = message {
                        if self.unanswered.is_empty() {
                            self.heard_at = Instant::now();
                        }
                        self.unanswered.insert(call, conn);
                    }
                    forward.push(message);
                }
                Mail::Relayed(Relayed { from, to, message }) if (from, to) == (self.owner, self.me) => match message {
                    NodeMessage::Deliver { messages, racing } => self.deliver(messages, racing),
                    _ => welcome = false,
                },
                other => self.runtime.refuse(self.room, other, &out_of_reach()),
            }
        }
        if !forward.is_empty() {
            self.post(NodeMessage::Forward(forward));
        }
        welcome
    }

    fn deliver(&mut self, mut messages: Vec<FromRoom>, racing: bool) {
        self.heard_at = Instant::now();
        if racing {
            self.runtime.note_race();
        }
        let answered = messages.iter().filter_map(|message| match message {
            FromRoom::Reply { call, .. } => self.unanswered.remove(call),
            _ => None,
        });
        // Ignore an `Admit` that answers no pending call: that connection has already been told that it is not in.
        let answered: HashSet<_> = answered.collect();
        messages
            .retain(|message| !matches!(message, FromRoom::Admit { member, .. } if !answered.contains(&member.conn)));
        self.runtime.outlet.deliver(self.room, messages);
    }

    fn post(&self, message: NodeMessage) {
        self.runtime.node.post(self.me, self.owner, self.room, message);
    }
}
