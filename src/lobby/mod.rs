//! Where stand-alone duels begin: profiles, the queue and challenges.

mod challenges;
mod history;
mod matchmaker;
mod profiles;
mod queue;

use std::sync::{Arc, Mutex};

use tokio::sync::Notify;

use crate::model::{DeviceId, Json, RoomCode};
use crate::runtime::Runtime;
use crate::store::Store;
use crate::wire::ConnId;
pub use profiles::duellist;

/// How the lobby reaches people who are in no room of its making.
pub trait Messenger: Send + Sync {
    /// Sends an event to every connection that the device has.
    fn tell(&self, device: DeviceId, name: &str, data: &Json);
    fn send_to_match(&self, conn: ConnId, code: &RoomCode);
}

pub struct Lobby {
    store: Store,
    runtime: Arc<Runtime>,
    messenger: Arc<dyn Messenger>,
    queue: Mutex<queue::Queue>,
    joined: Notify,
}

impl Lobby {
    pub fn open(store: Store, runtime: Arc<Runtime>, messenger: Arc<dyn Messenger>) -> Arc<Self> {
        let lobby = Arc::new(Self { store, runtime, messenger, queue: Mutex::default(), joined: Notify::new() });
        tokio::spawn(lobby.clone().make_matches());
        lobby
    }
}
