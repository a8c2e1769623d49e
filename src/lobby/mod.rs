//! Where stand-alone duels begin: profiles, the queue and challenges.

mod challenges;
mod history;
mod matchmaker;
mod profiles;
mod queue;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use serde::Serialize;
use tokio::sync::Notify;

use crate::model::{DeviceId, json};
use crate::runtime::Runtime;
use crate::store::Store;
use crate::wire::{ConnId, News};
pub use profiles::duellist;

pub struct Lobby {
    store: Store,
    runtime: Arc<Runtime>,
    /// This node's connections that have joined the queue and are still open. The queue itself is in the store.
    queued: Mutex<HashMap<ConnId, matchmaker::Offered>>,
    stirred: Notify,
    challenging: tokio::sync::Mutex<()>,
}

impl Lobby {
    pub fn open(store: Store, runtime: Arc<Runtime>) -> Arc<Self> {
        let (queued, stirred, challenging) = Default::default();
        let lobby = Arc::new(Self { store, runtime, queued, stirred, challenging });
        tokio::spawn(lobby.clone().make_matches());
        lobby
    }

    /// Sends an event to every connection that the device has, on any node.
    fn tell(&self, device: DeviceId, name: &str, data: &impl Serialize) {
        self.runtime.node().tell_all(News::Tell { device, name: name.to_owned(), data: json(data) });
    }
}
