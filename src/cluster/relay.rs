//! Letters between nodes, over Redis: a channel for each term, and one for everybody.

use std::collections::HashMap;
use std::time::Duration;

use futures_util::StreamExt;
use redis::aio::{MultiplexedConnection, PubSub};
use redis::{AsyncConnectionConfig, Client};
use serde::{Deserialize, Serialize};
use tokio::time::timeout;

use super::ClusterError;
use crate::metrics::METRICS;
use crate::model::{Digest, RoomId};
use crate::wire::{self, Broadcast, NodeId, NodeMessage};

/// A node writes to itself at every heartbeat, so a longer silence means that Redis is gone.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Serialize, Deserialize)]
pub enum Letter {
    NodeMessage(RoomId, NodeMessage),
    Broadcast(Broadcast),
    Echo,
    /// The sender has given up its lease, so the roster is worth a look.
    Resigned,
}

/// To one node, or to all.
pub type Addressed = (Option<NodeId>, Letter);

pub struct Relay {
    client: Client,
    /// Follows from the key, so that two clusters can share a Redis server.
    pub(super) cluster: String,
}

pub struct Sender {
    connection: MultiplexedConnection,
    cluster: String,
    me: NodeId,
}

pub struct Receiver(PubSub);

fn channel(cluster: &str, node: Option<NodeId>) -> String {
    format!("parlour:{cluster}:{}", node.map_or(0, |node| node.0))
}

impl Relay {
    pub fn new(url: &str, key: &[u8; 32]) -> Result<Self, ClusterError> {
        let cluster = Digest::of(&[b"cluster", &[wire::VERSION], key]).to_string();
        Ok(Self { client: Client::open(url)?, cluster })
    }

    pub(super) async fn open(&self, me: NodeId) -> Result<(Sender, Receiver), ClusterError> {
        let open = async {
            let config = AsyncConnectionConfig::new().set_connection_timeout(None).set_response_timeout(Some(PATIENCE));
            let connection = self.client.get_multiplexed_async_connection_with_config(&config).await?;
            let mut subscriber = self.client.get_async_pubsub().await?;
            for node in [Some(me), None] {
                subscriber.subscribe(channel(&self.cluster, node)).await?;
            }
            Ok((Sender { connection, cluster: self.cluster.clone(), me }, Receiver(subscriber)))
        };
        timeout(PATIENCE, open).await.map_err(|_| ClusterError::Silent)?
    }
}

impl Sender {
    /// All the letters for one address go in one message.
    pub async fn send(&mut self, letters: impl IntoIterator<Item = Addressed>) -> Result<(), ClusterError> {
        let mut bundles = HashMap::<_, Vec<_>>::new();
        letters.into_iter().for_each(|(to, letter)| bundles.entry(to).or_default().push(letter));
        let mut pipeline = redis::pipe();
        for (to, letters) in bundles {
            let text = serde_json::to_vec(&(self.me, letters)).expect("letters are JSON");
            METRICS.relayed_bytes.inc_by(text.len() as u64);
            pipeline.publish(channel(&self.cluster, to), text).ignore();
        }
        Ok(pipeline.exec_async(&mut self.connection).await?)
    }
}

impl Receiver {
    pub async fn next(&mut self) -> Result<(NodeId, Vec<Letter>), ClusterError> {
        loop {
            let message = timeout(PATIENCE, self.0.on_message().next()).await.ok().flatten();
            match serde_json::from_slice(message.ok_or(ClusterError::Silent)?.get_payload_bytes()) {
                Ok(letters) => return Ok(letters),
                Err(error) => tracing::warn!(column = error.column(), "cannot read a message from Redis"),
            }
        }
    }
}
