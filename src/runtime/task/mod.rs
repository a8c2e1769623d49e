//! A room's task on this node. It finds out who owns the room, then either runs it or relays to the owner through a
//! `RemoteRoom`. After a fault it starts over.

mod owner;
mod remote_gateways;
mod remote_room;

use std::mem;
use std::sync::{Arc, Once};
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::sleep;

use super::live::{Attendance, LiveRoom, cannot_save};
use super::{Mail, Runtime, now, out_of_reach, snapshot};
use crate::metrics::METRICS;
use crate::model::{Millis, Refusal, RoomId, say};
use crate::room::{self, Departure};
use crate::store::{Ownership, StoreError, Which};
use crate::wire::{FromRoom, GatewayId, Member, NodeId, ToRoom};
use owner::{Ended, Owner, catch_panic};
use remote_room::{Parting, RemoteRoom};

const RELOAD_DELAY: Duration = Duration::from_millis(250);

pub struct Task {
    runtime: Arc<Runtime>,
    id: RoomId,
    inbox: mpsc::Receiver<Mail>,
    /// On a lone server, this keeps the connections across a reload. In a cluster, each gateway sends its own again.
    attendance: Attendance,
    /// Set from a failed write until the next that succeeds.
    unsaved_since: Option<Millis>,
    /// The next load reads the room without claiming it.
    read_only: bool,
}

enum Found {
    Here(Box<LiveRoom>),
    At(NodeId),
    Deleted,
}

enum Next {
    Retire,
    Reload,
    /// Waiting callers get this refusal, and the task tries again after a pause.
    Refuse(Refusal),
}

impl Task {
    pub fn new(runtime: Arc<Runtime>, id: RoomId, inbox: mpsc::Receiver<Mail>) -> Self {
        Self { runtime, id, inbox, attendance: Attendance::default(), unsaved_since: None, read_only: false }
    }

    pub async fn run(mut self) {
        while !self.runtime.is_stopping() {
            let next = match self.runtime.node.me() {
                Some(me) => self.serve(me).await,
                None => Next::Refuse(out_of_reach()),
            };
            match next {
                Next::Retire => return,
                Next::Reload => {}
                Next::Refuse(refusal) => {
                    self.refuse_waiting(&refusal);
                    let empty = self.attendance.is_empty() && self.runtime.outlet.members(self.id).is_empty();
                    // Do not retire with `unsaved_since` set, or the game would never get its lost time back.
                    if empty && self.unsaved_since.is_none() && self.runtime.retire(self.id, &self.inbox, || {}) {
                        return;
                    }
                    sleep(RELOAD_DELAY).await;
                }
            }
        }
    }

    async fn serve(&mut self, me: NodeId) -> Next {
        // Boxed, so that the large future for loading is freed once the room is loaded.
        match Box::pin(self.load(me)).await {
            Ok(Found::Here(live)) => self.own(me, live).await,
            Ok(Found::At(owner)) => {
                match RemoteRoom::new(&self.runtime, self.id, me, owner).serve(&mut self.inbox).await {
                    Parting::Retired => Next::Retire,
                    Parting::Ended => Next::Reload,
                    Parting::Refused => Next::Refuse(out_of_reach()),
                }
            }
            Ok(Found::Deleted) => {
                (self.attendance, self.unsaved_since) = (Attendance::default(), None);
                let dismiss = |Member { conn, .. }| FromRoom::Dismiss { conn, reason: Departure::Deleted };
                let outlet = &self.runtime.outlet;
                outlet.deliver(self.id, outlet.members(self.id).into_iter().map(dismiss).collect());
                Next::Refuse(Refusal::not_found(say!("This room has been deleted.")))
            }
            Err(error) => {
                // Trying again will not mend damage.
                self.unsaved_since.take_if(|_| matches!(error, StoreError::Damaged(_)));
                Next::Refuse(error.into())
            }
        }
    }

    async fn own(&mut self, me: NodeId, mut live: Box<LiveRoom>) -> Next {
        METRICS.rooms_loaded.inc();
        let ended =
            Owner::new(&self.runtime, self.id, me, &mut live, &mut self.unsaved_since).serve(&mut self.inbox).await;
        METRICS.rooms_loaded.dec();
        let clustered = self.runtime.node.is_clustered();
        if !clustered {
            self.attendance = live.attendance;
        }
        match ended {
            Ended::Retired => Next::Retire,
            Ended::Reload => Next::Reload,
            Ended::Panicked => Next::Refuse(cannot_save()),
            Ended::Unsaved { queued } => {
                self.unsaved_since.get_or_insert(now());
                if queued {
                    self.refuse_waiting(&cannot_save());
                }
                self.read_only = !clustered;
                if clustered { Next::Refuse(cannot_save()) } else { Next::Reload }
            }
        }
    }

    fn refuse_waiting(&mut self, refusal: &Refusal) {
        while let Ok(mail) = self.inbox.try_recv() {
            if let Mail::Local(ToRoom::Leave { conn }) = mail {
                self.attendance.leave(conn);
            }
            self.runtime.refuse(self.id, mail, refusal);
        }
    }

    /// Claims the room and loads it. Claiming is a write; if that fails, a lone server loads the room read-only.
    async fn load(&mut self, me: NodeId) -> Result<Found, StoreError> {
        let Runtime { store, node, outlet, policy, origins, .. } = &*self.runtime;
        let claimed = if mem::take(&mut self.read_only) { None } else { Some(store.claim(self.id, me).await) };
        let loaded = match claimed {
            Some(Ok(Ownership::Ours(epoch))) => {
                let loaded = store.load(self.id, epoch, snapshot::restore).await;
                loaded.inspect_err(|_| self.unsaved_since = self.unsaved_since.or(Some(now())))?
            }
            Some(Ok(Ownership::Theirs(owner))) => {
                self.unsaved_since = None;
                return Ok(Found::At(owner));
            }
            Some(Ok(Ownership::Deleted)) => None,
            Some(Err(error)) if node.is_clustered() => return Err(error),
            None | Some(Err(_)) => {
                self.unsaved_since.get_or_insert(now());
                store.peek(self.id, Which::None, snapshot::restore).await?.map(|(loaded, _)| loaded)
            }
        };
        let Some(mut loaded) = loaded else { return Ok(Found::Deleted) };
        static FILTER: Once = Once::new();
        FILTER.call_once(|| drop(tokio::task::spawn_blocking(room::warm_word_filter)));
        // Time in which nothing could be saved is an outage, even if heartbeats were stored. It starts no earlier than
        // the room's last write, since another node may have owned the room meanwhile.
        let unsaved_since = self.unsaved_since.map(|since| since.max(loaded.written_at));
        loaded.alive_at = unsaved_since.map_or(loaded.alive_at, |since| since.min(loaded.alive_at));
        self.attendance.doubt_views();
        let wake = || {
            let mut live = LiveRoom::new(
                loaded,
                &self.attendance,
                policy.clone(),
                origins.borrow().clone(),
                rand::make_rng(),
                now(),
            )?;
            if node.is_clustered() {
                live.resume(GatewayId::own(), &outlet.members(self.id), now());
            }
            Ok(Found::Here(Box::new(live)))
        };
        catch_panic(wake).ok_or_else(|| StoreError::Damaged("a room's journal cannot be replayed".to_owned()))?
    }
}
