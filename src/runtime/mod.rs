//! Runs rooms: one task each, started on demand. It knows no game's rules.

mod attendance;
mod bots;
mod code_guard;
mod deputy;
#[cfg(test)]
mod fault_tests;
mod feed;
mod guests;
mod janitor;
mod live_room;
mod owner;
#[cfg(test)]
mod silence_tests;
#[cfg(test)]
mod simulation;
pub mod snapshot;
mod starter;
mod task;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, RwLock};
use std::time::Duration;

use tokio::sync::mpsc::{self, error::TrySendError};
use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, interval, sleep_until};

pub use crate::cluster::now;
use crate::cluster::{Node, Relayed};
use crate::games::duel::Terms;
use crate::model::{DeviceId, Digest, Name, ProfileId, Refusal, RoomCode, RoomId, say};
use crate::room::{self, Decision, Duellist, Policy, Room};
use crate::store::{Changes, Committer, Created, Hashes, NewRoom, Purpose, Store, StoreError};
use crate::wire::{FromRoom, Outlet, Parcel, ToRoom};
pub use janitor::Keep;

/// A full room can all act at once. Past this, a command is refused with `unavailable`.
const INBOX_SIZE: usize = 65_536;
const LOOK_FOR_ORPHANS: Duration = Duration::from_secs(1);
/// A reaction round is never silent for this long.
const RACE_IS_OVER: Duration = Duration::from_millis(700);
const LONGEST_DRAIN: Duration = Duration::from_secs(45);

/// Where phones may reach this server, best first. It changes when the machine changes network.
pub type Origins = watch::Receiver<Arc<[String]>>;

enum Mail {
    Local(ToRoom),
    Relayed(Relayed),
    /// The addresses or the cluster have changed, or the server is stopping.
    Nudge,
}

/// The registry of loaded rooms, and all that their tasks share.
pub struct Runtime {
    store: Store,
    node: Arc<Node>,
    committer: Committer,
    outlet: Arc<dyn Outlet>,
    policy: Arc<Policy>,
    origins: Origins,
    inboxes: RwLock<HashMap<RoomId, mpsc::Sender<Mail>>>,
    /// A permit for each bot that may think at once.
    minds: Semaphore,
    draining: AtomicBool,
    raced_at: Mutex<Option<Instant>>,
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
        node: Arc<Node>,
        parcels: mpsc::UnboundedReceiver<(RoomId, Relayed)>,
        outlet: Arc<dyn Outlet>,
        policy: Policy,
        origins: Origins,
    ) -> Result<Arc<Self>, StoreError> {
        let runtime = Arc::new(Self {
            committer: Committer::start(store.clone()),
            store,
            node,
            outlet,
            policy: Arc::new(policy),
            origins,
            inboxes: RwLock::default(),
            minds: bots::minds(),
            draining: false.into(),
            raced_at: Mutex::default(),
            stopping: watch::Sender::new(false),
        });
        tokio::spawn(runtime.clone().watch_surroundings(parcels));
        runtime.adopt_orphans().await?;
        if runtime.node.is_clustered() {
            tokio::spawn(runtime.clone().adopt_regularly());
        }
        Ok(runtime)
    }

    pub fn node(&self) -> &Arc<Node> {
        &self.node
    }

    pub fn policy(&self) -> &Policy {
        &self.policy
    }

    pub fn join_url(&self, code: &RoomCode) -> String {
        code.join_url(self.origins.borrow().first().map_or("", String::as_str))
    }

    pub async fn create_room(&self, founding: Founding) -> Result<Created, StoreError> {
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
    ) -> Result<Created, StoreError> {
        self.create(room::found_duel(terms, players), request, Purpose::Duel { challenged }).await
    }

    /// Whether this node or another may have the room in memory.
    pub async fn may_be_loaded(&self, room: RoomId) -> Result<bool, StoreError> {
        Ok(self.has_task(room) || self.store.is_leased(room).await?)
    }

    /// Never waits. Messages from one caller reach the room in the order of sending, on whichever node it is.
    pub fn send(self: &Arc<Self>, room: RoomId, message: ToRoom) {
        self.post(room, Mail::Local(message));
    }

    pub fn is_draining(&self) -> bool {
        self.draining.load(Relaxed)
    }

    /// In a cluster, waits for a moment with no reaction round, the one thing that cannot move to another node.
    pub async fn drain(&self) {
        self.draining.store(true, Relaxed);
        let give_up_at = Instant::now() + LONGEST_DRAIN;
        let calm_at = || self.raced_at.lock().unwrap().map(|raced_at| give_up_at.min(raced_at + RACE_IS_OVER));
        while let Some(calm_at) = calm_at().filter(|calm_at| self.node.is_clustered() && *calm_at > Instant::now()) {
            sleep_until(calm_at).await;
        }
    }

    /// Lets every room finish its commit, hands them all over, and closes the store.
    pub async fn stop(&self) {
        self.stopping.send_replace(true);
        self.nudge_all();
        self.stopping.closed().await;
        self.node.stop().await;
        self.store.close().await;
    }

    async fn create(&self, first: Decision, request: Option<Digest>, purpose: Purpose) -> Result<Created, StoreError> {
        let (at, mut room) = (now(), Room::default());
        let mut changes = Changes { labels: first.labels.into_iter().collect(), ..Changes::default() };
        for event in first.events {
            changes.records.extend(room.apply(&event).expect("a new room's events fit it").records);
            changes.events.push((at, event));
        }
        let created =
            self.store.create_room(NewRoom { request, purpose, most: self.policy.max_rooms, changes, at }).await;
        created.inspect(|room| tracing::debug!(room = room.id.0, "a room was created"))
    }

    async fn watch_surroundings(self: Arc<Self>, mut parcels: mpsc::UnboundedReceiver<(RoomId, Relayed)>) {
        let (mut origins, mut standing) = (self.origins.clone(), self.node.changes());
        loop {
            tokio::select! {
                Some((room, relayed)) = parcels.recv() => self.post(room, Mail::Relayed(relayed)),
                Ok(()) = origins.changed() => self.nudge_all(),
                Ok(()) = standing.changed() => self.nudge_all(),
                else => return,
            }
        }
    }

    /// A game whose node has died must go on even if none of its phones is here.
    async fn adopt_regularly(self: Arc<Self>) {
        let mut pace = interval(LOOK_FOR_ORPHANS);
        pace.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        while !self.is_draining() {
            if self.node.me().is_some()
                && let Err(error) = self.adopt_orphans().await
            {
                tracing::warn!(%error, "cannot look for rooms that have lost their node");
            }
            pace.tick().await;
        }
    }

    async fn adopt_orphans(self: &Arc<Self>) -> Result<(), StoreError> {
        for room in self.store.orphans().await? {
            self.inboxes.write().unwrap().entry(room).or_insert_with(|| self.spawn(room));
        }
        Ok(())
    }

    fn has_task(&self, room: RoomId) -> bool {
        self.inboxes.read().unwrap().contains_key(&room)
    }

    fn is_stopping(&self) -> bool {
        *self.stopping.borrow()
    }

    fn note_race(&self) {
        *self.raced_at.lock().unwrap() = Some(Instant::now());
    }

    /// A task whose inbox is full is about to look around anyway.
    fn nudge_all(&self) {
        self.inboxes.read().unwrap().values().for_each(|inbox| drop(inbox.try_send(Mail::Nudge)));
    }

    fn post(self: &Arc<Self>, room: RoomId, mail: Mail) {
        // The lock is held while sending, so a task cannot retire with a message on its way in.
        if let Some(inbox) = self.inboxes.read().unwrap().get(&room) {
            return self.offer(room, inbox, mail);
        }
        if matches!(mail, Mail::Local(ToRoom::Call { .. }) | Mail::Relayed(Relayed { parcel: Parcel::Hello(..), .. })) {
            let mut inboxes = self.inboxes.write().unwrap();
            return self.offer(room, inboxes.entry(room).or_insert_with(|| self.spawn(room)), mail);
        }
        self.refuse(room, mail, &out_of_reach());
    }

    fn offer(&self, room: RoomId, inbox: &mpsc::Sender<Mail>, mail: Mail) {
        match inbox.try_send(mail) {
            Ok(()) => {}
            Err(TrySendError::Full(mail @ Mail::Local(ToRoom::Leave { .. } | ToRoom::Thought { .. }))) => {
                // Nobody would send it again: a player would stay present for ever, or a bot never move.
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

    /// Another node's deputy is sent away, and refuses its own callers.
    fn refuse(&self, room: RoomId, mail: Mail, refusal: &Refusal) {
        match mail {
            Mail::Local(ToRoom::Call { call, .. }) => {
                self.outlet.deliver(room, vec![FromRoom::Reply { call, answer: Err(refusal.clone()) }]);
            }
            Mail::Relayed(Relayed { from, to, parcel: Parcel::Hello(..) | Parcel::Forward(_) }) => {
                self.node.post(to, from, room, Parcel::Moved);
            }
            _ => {}
        }
    }

    fn spawn(self: &Arc<Self>, room: RoomId) -> mpsc::Sender<Mail> {
        let (sender, inbox) = mpsc::channel(INBOX_SIZE);
        let (runtime, running) = (self.clone(), self.stopping.subscribe());
        tokio::spawn(async move {
            task::Task::new(runtime, room, inbox).run().await;
            drop(running);
        });
        sender
    }

    /// Takes a room out of the registry, unless a message is waiting for it. No other task can start during `finally`.
    fn retire(&self, room: RoomId, inbox: &mpsc::Receiver<Mail>, finally: impl FnOnce()) -> bool {
        let mut inboxes = self.inboxes.write().unwrap();
        let idle = inbox.is_empty();
        if idle {
            inboxes.remove(&room);
            finally();
        }
        idle
    }
}

fn out_of_reach() -> Refusal {
    Refusal::unavailable(say!("The room cannot be reached just now. Try again in a moment."))
}
