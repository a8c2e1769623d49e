//! This node's standing: alone, or in a cluster where PostgreSQL decides and Redis carries.
//!
//! A node serves in *terms*, each under a new id with a lease. Within a term its messages arrive
//! complete and in order, because any doubt about Redis or the lease ends the term. So the other nodes
//! have one failure to deal with: an id has left the roster.

mod clock;
mod relay;
mod term;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::task::JoinHandle;
use tokio::time::Instant;

use crate::model::RoomId;
use crate::store::{Store, StoreError};
use crate::wire::{Broadcast, NodeId, NodeMessage};
pub use clock::now;
pub use relay::Relay;
use relay::{Addressed, Letter};

const HEARTBEAT: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub enum ClusterError {
    #[error("PostgreSQL: {0}")]
    Store(#[from] StoreError),
    #[error("Redis: {0}")]
    Redis(#[from] redis::RedisError),
    #[error("Redis does not answer")]
    Silent,
    #[error("the lease has run out")]
    Lapsed,
    #[error("the nodes that are running have another --secret-key, or are of a version that cannot work with this one")]
    Strangers,
}

/// A parcel, and the term of this node for which it was meant.
pub struct Relayed {
    pub from: NodeId,
    pub to: NodeId,
    pub message: NodeMessage,
}

/// What comes in for the layers above.
pub struct Receivers {
    pub node_messages: mpsc::UnboundedReceiver<(RoomId, Relayed)>,
    pub broadcasts: mpsc::UnboundedReceiver<Broadcast>,
}

#[derive(Default)]
pub struct NodeState {
    me: Option<NodeId>,
    /// A little before the other nodes would count the lease as over. A lone server has none.
    sure_until: Option<Instant>,
    outbox: Option<mpsc::UnboundedSender<Addressed>>,
    /// The nodes that this one deals with, and since when.
    peers: HashMap<NodeId, Instant>,
    /// A lone server's last heartbeat could not be stored.
    ailing: bool,
}

pub struct Node {
    store: Store,
    clustered: bool,
    /// Its watchers are woken when a term begins or ends, and when a peer is gone.
    standing: watch::Sender<NodeState>,
    node_messages: mpsc::UnboundedSender<(RoomId, Relayed)>,
    broadcasts: mpsc::UnboundedSender<Broadcast>,
    stopping: watch::Sender<bool>,
    keeper: Mutex<Option<JoinHandle<()>>>,
}

impl Node {
    pub async fn start(store: Store, relay: Option<Relay>) -> Result<(Arc<Self>, Receivers), ClusterError> {
        let ((node_messages, node_messages_in), (broadcasts, broadcasts_in)) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        let node = Arc::new(Self {
            store,
            clustered: relay.is_some(),
            standing: watch::Sender::default(),
            node_messages,
            broadcasts,
            stopping: watch::Sender::new(false),
            keeper: Mutex::default(),
        });
        let keeper = match relay {
            Some(relay) => {
                let first = node.begin_term(&relay).await?;
                tokio::spawn(node.clone().serve_terms(relay, first))
            }
            None => {
                node.store.end_all_leases().await?;
                let me = new_id();
                node.standing.send_modify(|standing| standing.me = Some(me));
                tokio::spawn(node.clone().beat_alone(me))
            }
        };
        *node.keeper.lock().unwrap() = Some(keeper);
        Ok((node, Receivers { node_messages: node_messages_in, broadcasts: broadcasts_in }))
    }

    pub fn is_clustered(&self) -> bool {
        self.clustered
    }

    /// `None` whenever another node might own this one's rooms.
    pub fn me(&self) -> Option<NodeId> {
        let standing = self.standing.borrow();
        standing.me.filter(|_| standing.sure_until.is_none_or(|until| Instant::now() < until))
    }

    /// Another node may be able to do what this one cannot.
    pub fn is_cut_off(&self) -> bool {
        self.clustered && self.me().is_none()
    }

    pub fn is_well(&self) -> bool {
        self.me().is_some() && !self.standing.borrow().ailing
    }

    pub fn changes(&self) -> watch::Receiver<NodeState> {
        self.standing.subscribe()
    }

    /// From here on, [`Self::knows`] holds until the peer's term is over.
    pub fn meet(&self, peer: NodeId) {
        self.standing.send_if_modified(|standing| {
            standing.peers.entry(peer).or_insert_with(Instant::now);
            false
        });
    }

    pub fn knows(&self, peer: NodeId) -> bool {
        self.standing.borrow().peers.contains_key(&peer)
    }

    /// Dropped if the term `from` is over.
    pub fn post(&self, from: NodeId, to: NodeId, room: RoomId, message: NodeMessage) {
        self.send(Some(from), (Some(to), Letter::NodeMessage(room, message)));
    }

    pub fn tell_all(&self, broadcasts: Broadcast) {
        self.tell_others(broadcasts.clone());
        let _ = self.broadcasts.send(broadcasts);
    }

    pub fn tell_others(&self, broadcasts: Broadcast) {
        self.send(None, (None, Letter::Broadcast(broadcasts)));
    }

    /// Sends what is left, and gives up the lease or stores the last heartbeat.
    pub async fn stop(&self) {
        self.stopping.send_replace(true);
        self.standing.send_replace(NodeState::default());
        let keeper = self.keeper.lock().unwrap().take();
        if let Some(keeper) = keeper {
            let _ = keeper.await;
        }
    }

    fn send(&self, from: Option<NodeId>, letter: Addressed) {
        let standing = self.standing.borrow();
        if let Some(outbox) = standing.outbox.as_ref().filter(|_| from.is_none() || from == standing.me) {
            let _ = outbox.send(letter);
        }
    }

    /// The last beat is stored on the way out, so a clean restart costs a countdown nothing.
    async fn beat_alone(self: Arc<Self>, me: NodeId) {
        let mut stopping = self.stopping.subscribe();
        loop {
            let last = *stopping.borrow_and_update();
            let stored = self.store.heartbeat(me, now()).await;
            self.standing.send_if_modified(|standing| {
                standing.ailing = stored.is_err();
                false
            });
            if let Err(error) = stored {
                tracing::warn!(%error, "cannot store the heartbeat");
            }
            if last {
                return;
            }
            let _ = tokio::time::timeout(HEARTBEAT, stopping.changed()).await;
        }
    }
}

fn new_id() -> NodeId {
    NodeId(rand::random_range(1..i64::MAX))
}
