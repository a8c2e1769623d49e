//! Runs rooms: one task each, started on demand. It knows no game's rules.

mod attendance;
mod bots;
mod code_guard;
mod feed;
mod janitor;
mod live_room;
#[cfg(test)]
mod simulation;
pub mod snapshot;
mod starter;
mod task;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{Arc, RwLock};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use tokio::sync::mpsc::{self, error::TrySendError};
use tokio::sync::{Semaphore, watch};

use crate::games::duel::Terms;
use crate::model::{DeviceId, Digest, Millis, Name, ProfileId, Refusal, RoomCode, RoomId};
use crate::room::{self, Decision, Duellist, Policy, Room};
use crate::store::{Changes, Committer, Hashes, NewRoom, Purpose, Store, StoreError};
use crate::wire::{FromRoom, Outlet, ToRoom};
pub use janitor::Keep;

/// A full room can all act at once. Past this, a command is refused with `unavailable`.
const INBOX_SIZE: usize = 65_536;
const HEARTBEAT: Duration = Duration::from_secs(1);

pub fn now() -> Millis {
    Millis(SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64))
}

/// Where phones may reach this server, best first. It changes when the machine changes network.
pub type Origins = watch::Receiver<Arc<[String]>>;

/// The registry of loaded rooms, and all that their tasks share.
pub struct Runtime {
    store: Store,
    committer: Committer,
    outlet: Arc<dyn Outlet>,
    policy: Arc<Policy>,
    origins: Origins,
    inboxes: RwLock<HashMap<RoomId, mpsc::Sender<ToRoom>>>,
    /// A permit for each bot that may think at once.
    minds: Semaphore,
    /// Every task holds a receiver, so the channel also tells when the last has ended.
    stopping: watch::Sender<bool>,
}

pub struct Founding {
    pub title: Name,
    pub device: DeviceId,
    pub browser: String,
    pub request: Option<Digest>,
    pub hashes: Hashes,
}

impl Runtime {
    /// Rooms with a running game load at once; the others wait to be asked for.
    pub async fn start(
        store: Store,
        outlet: Arc<dyn Outlet>,
        policy: Policy,
        origins: Origins,
    ) -> Result<Arc<Self>, StoreError> {
        store.forget_old_nodes().await?;
        let runtime = Arc::new(Self {
            committer: Committer::start(store.clone()),
            store,
            outlet,
            policy: Arc::new(policy),
            origins,
            inboxes: RwLock::default(),
            minds: bots::minds(),
            stopping: watch::Sender::new(false),
        });
        for room in runtime.store.running_rooms().await? {
            runtime.inboxes.write().unwrap().insert(room, runtime.spawn(room));
        }
        tokio::spawn(beat(runtime.store.clone(), runtime.stopping.subscribe()));
        Ok(runtime)
    }

    pub fn policy(&self) -> &Policy {
        &self.policy
    }

    pub fn join_url(&self, code: &RoomCode) -> String {
        code.join_url(self.origins.borrow().first().map_or("", String::as_str))
    }

    pub async fn create_room(&self, founding: Founding) -> Result<(RoomId, RoomCode), StoreError> {
        let decision = room::found(&founding.title, founding.device, founding.browser, now());
        self.create(decision, founding.request, Purpose::Hosted(founding.hashes)).await
    }

    /// Each of `players` must have a profile.
    pub async fn create_duel(
        &self,
        terms: Terms,
        players: &[(DeviceId, Duellist)],
        challenged: Option<ProfileId>,
        request: Option<Digest>,
    ) -> Result<(RoomId, RoomCode), StoreError> {
        self.create(room::found_duel(terms, players), request, Purpose::Duel { challenged }).await
    }

    pub fn is_loaded(&self, room: RoomId) -> bool {
        self.inboxes.read().unwrap().contains_key(&room)
    }

    /// Never waits. Messages from one caller reach the room in the order of sending.
    pub fn send(self: &Arc<Self>, room: RoomId, message: ToRoom) {
        // The lock is held while sending, so a task cannot retire with a message on its way in.
        if let Some(inbox) = self.inboxes.read().unwrap().get(&room) {
            return self.offer(room, inbox, message);
        }
        if matches!(message, ToRoom::Call { .. }) {
            let mut inboxes = self.inboxes.write().unwrap();
            self.offer(room, inboxes.entry(room).or_insert_with(|| self.spawn(room)), message);
        }
    }

    /// Lets every room finish its commit, and closes the store.
    pub async fn stop(&self) {
        self.stopping.send_replace(true);
        self.stopping.closed().await;
        self.store.close().await;
    }

    async fn create(
        &self,
        first: Decision,
        request: Option<Digest>,
        purpose: Purpose,
    ) -> Result<(RoomId, RoomCode), StoreError> {
        let (at, mut room) = (now(), Room::default());
        let mut changes = Changes { labels: first.labels.into_iter().collect(), ..Changes::default() };
        for event in first.events {
            changes.records.extend(room.apply(&event).expect("a new room's events fit it").records);
            changes.events.push((at, event));
        }
        let created =
            self.store.create_room(NewRoom { request, purpose, most: self.policy.max_rooms, changes, at }).await;
        created.inspect(|(room, _)| tracing::debug!(room = room.0, "a room was created"))
    }

    fn offer(&self, room: RoomId, inbox: &mpsc::Sender<ToRoom>, message: ToRoom) {
        match inbox.try_send(message) {
            Ok(()) => {}
            Err(TrySendError::Full(message @ (ToRoom::Leave { .. } | ToRoom::Thought { .. }))) => {
                // Nobody would send it again: a player would stay present for ever, or a bot never move.
                let inbox = inbox.clone();
                tokio::spawn(async move { inbox.send(message).await });
            }
            Err(error) => self.refuse(
                room,
                &error.into_inner(),
                &Refusal::unavailable("The room cannot take that just now. Try again."),
            ),
        }
    }

    fn refuse(&self, room: RoomId, message: &ToRoom, refusal: &Refusal) {
        if let ToRoom::Call { call, .. } = message {
            self.outlet.deliver(room, vec![FromRoom::Reply { call: *call, answer: Err(refusal.clone()) }]);
        }
    }

    fn spawn(self: &Arc<Self>, room: RoomId) -> mpsc::Sender<ToRoom> {
        let (sender, inbox) = mpsc::channel(INBOX_SIZE);
        tokio::spawn(task::Task::new(self.clone(), room, inbox).run());
        sender
    }

    /// Takes a room out of the registry, unless a message is waiting for it.
    fn retire(&self, room: RoomId, inbox: &mpsc::Receiver<ToRoom>) -> bool {
        let mut inboxes = self.inboxes.write().unwrap();
        let idle = inbox.is_empty();
        if idle {
            inboxes.remove(&room);
        }
        idle
    }
}

/// The last beat is stored on the way out, so a clean restart costs a countdown nothing.
async fn beat(store: Store, mut stopping: watch::Receiver<bool>) {
    loop {
        let last = *stopping.borrow_and_update();
        if let Err(error) = store.heartbeat(now()).await {
            tracing::warn!(%error, "cannot store the heartbeat");
        }
        if last {
            return;
        }
        let _ = tokio::time::timeout(HEARTBEAT, stopping.changed()).await;
    }
}
