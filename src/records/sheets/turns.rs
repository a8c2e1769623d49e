//! Allows one call at a time to each game's sheet, across all nodes, so that an older call cannot overwrite a newer.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use tokio::sync::OwnedMutexGuard;
use tokio::time::sleep;

use crate::cluster::Node;
use crate::model::{GameId, Refusal, RoomId, say};
use crate::store::{Sheet, Store};
use crate::wire::NodeId;

const RETRY: Duration = Duration::from_millis(250);

type Lock = tokio::sync::Mutex<()>;

pub struct Turns {
    store: Store,
    pub node: Arc<Node>,
    locks: Mutex<HashMap<(RoomId, GameId), Weak<Lock>>>,
}

/// The right to call one game's sheet, until it is dropped.
pub struct Turn {
    local: Option<OwnedMutexGuard<()>>,
    shared: Option<(Store, RoomId, GameId, NodeId)>,
}

impl Turns {
    pub fn new(store: Store, node: Arc<Node>) -> Self {
        Self { store, node, locks: Mutex::default() }
    }

    pub async fn wait(&self, sheet: &Sheet) -> Result<Turn, Refusal> {
        loop {
            match self.unless_elsewhere(sheet).await? {
                Some(turn) => return Ok(turn),
                None => sleep(RETRY).await,
            }
        }
    }

    /// Takes the turn, waiting for this node's other calls. Returns `None` at once if another node has it.
    pub async fn unless_elsewhere(&self, &Sheet { room, game, .. }: &Sheet) -> Result<Option<Turn>, Refusal> {
        let lock = {
            let mut locks = self.locks.lock().unwrap();
            locks.retain(|_, lock| lock.strong_count() > 0);
            let lock = locks.get(&(room, game)).and_then(Weak::upgrade).unwrap_or_default();
            locks.insert((room, game), Arc::downgrade(&lock));
            lock
        };
        let mut turn = Turn { local: Some(lock.lock_owned().await), shared: None };
        if !self.node.is_clustered() {
            return Ok(Some(turn));
        }
        let me = self
            .node
            .me()
            .ok_or_else(|| Refusal::unavailable(say!("The server cannot do that just now. Try again.")))?;
        turn.shared = Some((self.store.clone(), room, game, me));
        Ok(self.store.claim_outbox(room, game, me).await?.then_some(turn))
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        if let Some(((store, room, game, me), local)) = self.shared.take().zip(self.local.take()) {
            tokio::spawn(async move {
                while store.stand_down(room, game, me).await.is_err() {
                    sleep(RETRY).await;
                }
                drop(local);
            });
        }
    }
}
