//! One term after another: take a lease, keep it, and carry letters until something is in doubt.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::relay::{Addressed, Letter, Receiver, Sender};
use super::{ClusterError, HEARTBEAT, Node, NodeState, Relay, Relayed, clock, new_id};
use crate::model::Span;
use crate::wire::NodeId;

/// A dead node's rooms are free after this long.
const LEASE: Span = Span::seconds(6);
/// Counted from before the lease was asked for, so it ends first whatever the delays.
const SURE_FOR: Duration = Duration::from_millis(5500);
const RETRY: Duration = Duration::from_millis(250);
const LETTERS_AT_ONCE: usize = 1024;

pub struct Term {
    me: NodeId,
    sender: Sender,
    receiver: Receiver,
    outbox: mpsc::UnboundedReceiver<Addressed>,
    sure_until: Instant,
}

impl Node {
    /// It listens before it takes the lease, so that nobody can write to it unheard.
    pub(super) async fn begin_term(&self, relay: &Relay) -> Result<Term, ClusterError> {
        let me = new_id();
        let (sender, receiver) = relay.open(me).await?;
        // The first reading waits for a connection, and so says little about the clock.
        self.read_roster().await?;
        self.read_roster().await?;
        let sure_until = Instant::now() + SURE_FOR;
        if !self.store.take_lease(me, &relay.cluster, LEASE).await? {
            return Err(ClusterError::Strangers);
        }
        let (letters, outbox) = mpsc::unbounded_channel();
        self.standing.send_modify(|standing| {
            if !*self.stopping.borrow() {
                (standing.me, standing.sure_until, standing.outbox) = (Some(me), Some(sure_until), Some(letters));
            }
        });
        tracing::info!(node = me.0, "joined the cluster");
        Ok(Term { me, sender, receiver, outbox, sure_until })
    }

    pub(super) async fn serve_terms(self: Arc<Self>, relay: Relay, first: Term) {
        let (mut next, mut complaint) = (Ok::<_, ClusterError>(first), String::new());
        loop {
            match next {
                Ok(term) => {
                    self.serve(term).await;
                    complaint.clear();
                }
                Err(error) if error.to_string() == complaint => {}
                Err(error) => {
                    tracing::warn!(%error, "cannot join the cluster");
                    complaint = error.to_string();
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
            let mut letters = vec![];
            while outbox.recv_many(&mut letters, LETTERS_AT_ONCE).await > 0 {
                sender.send(letters.drain(..)).await?;
            }
            Ok(())
        };
        let resigned = Notify::new();
        let listen = async {
            loop {
                let (from, letters) = receiver.next().await?;
                for letter in letters.into_iter().filter(|_| from != me) {
                    match letter {
                        Letter::NodeMessage(room, message) => {
                            self.meet(from);
                            let _ = self.node_messages.send((room, Relayed { from, to: me, message }));
                        }
                        Letter::Broadcast(broadcasts) => drop(self.broadcasts.send(broadcasts)),
                        Letter::Resigned => resigned.notify_one(),
                        Letter::Echo => {}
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
        self.standing.send_replace(NodeState::default());
        if let Err(error) = ended {
            tracing::warn!(node = me.0, %error, "left the cluster");
        }
        let resign = async {
            self.store.renew_lease(me, Span(0)).await?;
            sender.send([(None, Letter::Resigned)]).await
        };
        // If this fails, the lease runs out by itself.
        let _ = timeout(HEARTBEAT, resign).await;
    }

    async fn keep_lease(&self, me: NodeId, mut sure_until: Instant, resigned: &Notify) -> ClusterError {
        let mut pause = HEARTBEAT;
        loop {
            let beat = async {
                let _ = timeout(pause, resigned.notified()).await;
                self.send(Some(me), (Some(me), Letter::Echo));
                let asked_at = Instant::now();
                if !self.store.renew_lease(me, LEASE).await? {
                    return Err(ClusterError::Lapsed);
                }
                self.read_roster().await.map(|()| asked_at)
            };
            let renewed = timeout_at(sure_until, beat).await;
            // An answer can be waiting when a frozen process wakes.
            if Instant::now() >= sure_until {
                return ClusterError::Lapsed;
            }
            pause = match renewed {
                Err(_) | Ok(Err(ClusterError::Lapsed)) => return ClusterError::Lapsed,
                Ok(Err(_)) => RETRY,
                Ok(Ok(asked_at)) => {
                    sure_until = asked_at + SURE_FOR;
                    self.standing.send_if_modified(|standing| {
                        standing.sure_until = Some(sure_until);
                        false
                    });
                    HEARTBEAT
                }
            };
        }
    }

    /// Sets the clock, and forgets the peers that are gone. One met since the question may be too new for the answer.
    async fn read_roster(&self) -> Result<(), ClusterError> {
        let (asked_at, local_time) = (Instant::now(), clock::local());
        let (time, live) = self.store.roster().await?;
        clock::agree_with(time, local_time);
        self.standing.send_if_modified(|standing| {
            let before = standing.peers.len();
            standing.peers.retain(|peer, met_at| *met_at >= asked_at || live.contains(peer));
            standing.peers.len() < before
        });
        Ok(())
    }
}
