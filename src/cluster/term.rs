//! Runs one term after another: takes a lease, renews it, and relays packets until Redis or the lease is in doubt.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::relay::{Addressed, Packet, Receiver, Sender};
use super::{ClusterError, HEARTBEAT, Node, NodeState, Relay, Relayed, clock, new_id};
use crate::model::Span;
use crate::wire::NodeId;

/// A dead node's rooms are free after this long.
const LEASE: Span = Span::seconds(6);
/// How long this node trusts its lease. It counts from before the request, so it always ends before the lease does.
const SURE_FOR: Duration = Duration::from_millis(5500);
const RETRY: Duration = Duration::from_millis(250);
const PACKETS_AT_ONCE: usize = 1024;

pub struct Term {
    me: NodeId,
    sender: Sender,
    receiver: Receiver,
    outbox: mpsc::UnboundedReceiver<Addressed>,
    sure_until: Instant,
}

impl Node {
    /// Subscribes before it takes the lease, so that no message to the new id can be missed.
    pub(super) async fn begin_term(&self, relay: &Relay) -> Result<Term, ClusterError> {
        let me = new_id();
        let (sender, receiver) = relay.open(me).await?;
        // Read twice: the first reading includes the time to connect, so it says little about the clock.
        self.read_roster().await?;
        self.read_roster().await?;
        let sure_until = Instant::now() + SURE_FOR;
        if !self.store.take_lease(me, &relay.cluster, LEASE).await? {
            return Err(ClusterError::Incompatible);
        }
        let (packets, outbox) = mpsc::unbounded_channel();
        self.state.send_modify(|state| {
            if !*self.stopping.borrow() {
                (state.me, state.sure_until, state.outbox) = (Some(me), Some(sure_until), Some(packets));
            }
        });
        tracing::info!(node = me.0, "joined the cluster");
        Ok(Term { me, sender, receiver, outbox, sure_until })
    }

    pub(super) async fn serve_terms(self: Arc<Self>, relay: Relay, first: Term) {
        let (mut next, mut last_error) = (Ok::<_, ClusterError>(first), String::new());
        loop {
            match next {
                Ok(term) => {
                    self.serve(term).await;
                    last_error.clear();
                }
                Err(error) if error.to_string() == last_error => {}
                Err(error) => {
                    tracing::warn!(%error, "cannot join the cluster");
                    last_error = error.to_string();
                }
            }
            if *self.stopping.borrow() {
                return;
            }
            sleep(RETRY).await;
            next = self.begin_term(&relay).await;
        }
    }

    async fn serve(&self, Term { me, mut sender, mut receiver, mut outbox, sure_until }: Term) {
        let publish = async {
            let mut packets = vec![];
            while outbox.recv_many(&mut packets, PACKETS_AT_ONCE).await > 0 {
                sender.send(packets.drain(..)).await?;
            }
            Ok(())
        };
        let resigned = Notify::new();
        let listen = async {
            loop {
                let (from, packets) = receiver.next().await?;
                for packet in packets.into_iter().filter(|_| from != me) {
                    match packet {
                        Packet::NodeMessage(room, message) => {
                            self.meet(from);
                            let _ = self.node_messages.send((room, Relayed { from, to: me, message }));
                        }
                        Packet::Broadcast(broadcast) => drop(self.broadcasts.send(broadcast)),
                        Packet::Resigned => resigned.notify_one(),
                        Packet::Echo => {}
                    }
                }
            }
        };
        let ended: Result<(), ClusterError> = tokio::select! {
            ended = publish => ended,
            ended = listen => ended,
            error = self.keep_lease(me, sure_until, &resigned) => Err(error),
        };
        // The rooms stop before the lease is given up.
        self.state.send_replace(NodeState::default());
        if let Err(error) = ended {
            tracing::warn!(node = me.0, %error, "left the cluster");
        }
        let resign = async {
            self.store.renew_lease(me, Span(0)).await?;
            sender.send([(None, Packet::Resigned)]).await
        };
        // If this fails, the lease runs out by itself.
        let _ = timeout(HEARTBEAT, resign).await;
    }

    async fn keep_lease(&self, me: NodeId, mut sure_until: Instant, resigned: &Notify) -> ClusterError {
        let mut pause = HEARTBEAT;
        loop {
            let beat = async {
                let _ = timeout(pause, resigned.notified()).await;
                self.send(Some(me), (Some(me), Packet::Echo));
                let asked_at = Instant::now();
                if !self.store.renew_lease(me, LEASE).await? {
                    return Err(ClusterError::Lapsed);
                }
                self.read_roster().await.map(|()| asked_at)
            };
            let renewed = timeout_at(sure_until, beat).await;
            // A process that was frozen may wake to find a reply that is too old to trust.
            if Instant::now() >= sure_until {
                return ClusterError::Lapsed;
            }
            pause = match renewed {
                Err(_) | Ok(Err(ClusterError::Lapsed)) => return ClusterError::Lapsed,
                Ok(Err(_)) => RETRY,
                Ok(Ok(asked_at)) => {
                    sure_until = asked_at + SURE_FOR;
                    self.state.send_if_modified(|state| {
                        state.sure_until = Some(sure_until);
                        false
                    });
                    HEARTBEAT
                }
            };
        }
    }

    /// Sets the clock, and forgets peers with no lease. One met after the query was sent is kept: it may be too new.
    async fn read_roster(&self) -> Result<(), ClusterError> {
        let (asked_at, local_time) = (Instant::now(), clock::local());
        let (time, live) = self.store.roster().await?;
        clock::agree_with(time, local_time);
        self.state.send_if_modified(|state| {
            let before = state.peers.len();
            state.peers.retain(|peer, met_at| *met_at >= asked_at || live.contains(peer));
            state.peers.len() < before
        });
        Ok(())
    }
}
