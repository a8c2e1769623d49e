//! Stand-alone duels: profiles, the queue and challenges. Each match is played in a room with no host.

mod challenges;
mod commands;
mod history;
mod matchmaker;
mod profiles;
mod queue;
mod rating;
mod store;

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use futures_util::future::BoxFuture;
use serde::Serialize;
use tokio::sync::Notify;
use ts_rs::TS;

use crate::games::duel::{Standalone, Terms};
use crate::gateway::{Connection, Greeting, Handling, Service, Workers};
use crate::model::{DeviceId, Digest, Guesses, to_settings};
use crate::protocol::{Envelope, ServerEvent};
use crate::room::create_hostless;
use crate::runtime::Runtime;
use crate::store::{Created, Store, StoreError};
use crate::wire::{Broadcast, ConnId};
#[cfg(test)]
pub use commands::COMMANDS;
pub use store::TABLES;
use store::{Profile, ProfileId, PublicId};

pub struct Duels {
    store: Store,
    runtime: Arc<Runtime>,
    /// False under `--no-duels`.
    offered: bool,
    /// Duels that each address has asked for.
    started: Mutex<Guesses<IpAddr>>,
    /// This node's connections that have joined the queue and are still open. The queue itself is in the store.
    queued: Mutex<HashMap<ConnId, matchmaker::Offered>>,
    queue_changed: Notify,
    challenging: tokio::sync::Mutex<()>,
    /// Separate from the gateway's workers, so that a flood of reviews cannot keep a host from signing in.
    reviewers: Workers,
}

/// What this service adds to the `session` event.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SessionFields {
    public_id: PublicId,
    duels: bool,
}

impl Duels {
    /// `store` must be serving [`TABLES`]. `per_minute` limits how many duels one address may start.
    pub fn start(store: Store, runtime: Arc<Runtime>, offered: bool, per_minute: Option<u32>) -> Arc<Self> {
        let (queued, queue_changed, challenging) = Default::default();
        let (started, reviewers) = (Mutex::new(Guesses::new(per_minute)), Workers::new(1));
        let duels = Arc::new(Self { store, runtime, offered, started, queued, queue_changed, challenging, reviewers });
        tokio::spawn(duels.clone().make_matches());
        duels
    }

    async fn create_room(
        &self,
        terms: Terms,
        players: &[Profile],
        challenged: Option<ProfileId>,
        request: Option<Digest>,
    ) -> Result<Created, StoreError> {
        let players: Vec<_> = players.iter().map(|player| (player.device, profiles::shown_name(player))).collect();
        let first = create_hostless::<Standalone>(&terms, &players);
        self.runtime.create_room(first, vec![store::opening(challenged)], request, None).await
    }

    /// Sends an event to every connection that the device has, on any node.
    fn tell(&self, device: DeviceId, event: &impl ServerEvent) {
        self.runtime.node().tell_all(Broadcast::Tell(device, Envelope::event(event)));
    }
}

impl Service for Duels {
    fn pages(&self) -> &'static [(&'static str, &'static str)] {
        &[("/duel", "The Digit Duel lobby"), ("/duel/{code}", "A Digit Duel match")]
    }

    fn greet(&self, device: DeviceId, returning: bool) -> BoxFuture<'_, Greeting> {
        Box::pin(async move {
            let (public_id, challenges) = self.welcome(device, returning).await;
            let session = to_settings(&SessionFields { public_id, duels: self.offered });
            Greeting { session, events: challenges.iter().map(Envelope::event).collect() }
        })
    }

    fn handle(self: Arc<Self>, connection: &Arc<Connection>, command: &Envelope) -> Option<Handling> {
        commands::COMMANDS.handle(command, || commands::Caller { duels: self, connection: connection.clone() })
    }

    fn hang_up(&self, conn: ConnId) {
        if self.queued.lock().unwrap().remove(&conn).is_some() {
            self.queue_changed.notify_one();
        }
    }
}
