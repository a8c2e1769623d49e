//! Packets between nodes, over Redis: a channel for each term, and one for everybody.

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
pub enum Packet {
    NodeMessage(RoomId, NodeMessage),
    Broadcast(Broadcast),
    Echo,
    /// The sender has given up its lease, so the others should read the list of live nodes again.
    Resigned,
}

/// To one node, or to all.
pub type Addressed = (Option<NodeId>, Packet);

pub struct Relay {
    client: Client,
    /// Derived from the secret key, so that two clusters can share a Redis server.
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
    /// All the packets for one address go in one Redis message.
    pub async fn send(&mut self, packets: impl IntoIterator<Item = Addressed>) -> Result<(), ClusterError> {
        let mut bundles = HashMap::<_, Vec<_>>::new();
        packets.into_iter().for_each(|(to, packet)| bundles.entry(to).or_default().push(packet));
        let mut pipeline = redis::pipe();
        for (to, packets) in bundles {
            let text = serde_json::to_vec(&(self.me, packets)).expect("packets are JSON");
            METRICS.relayed_bytes.inc_by(text.len() as u64);
            pipeline.publish(channel(&self.cluster, to), text).ignore();
        }
        Ok(pipeline.exec_async(&mut self.connection).await?)
    }
}

impl Receiver {
    pub async fn next(&mut self) -> Result<(NodeId, Vec<Packet>), ClusterError> {
        loop {
            let message = timeout(PATIENCE, self.0.on_message().next()).await.ok().flatten();
            match serde_json::from_slice(message.ok_or(ClusterError::Silent)?.get_payload_bytes()) {
                Ok(packets) => return Ok(packets),
                Err(error) => tracing::warn!(column = error.column(), "cannot read a message from Redis"),
            }
        }
    }
}
