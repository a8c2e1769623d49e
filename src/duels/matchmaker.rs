//! Runs the queue, and makes a room for each pair that it finds.
//!
//! Every node looks for opponents for its own phones. Both tickets are taken in one transaction, so two nodes cannot
//! pair the same player.

use std::sync::Arc;
use std::time::Duration;

use super::commands::JoinMatch;
use super::store::{Profile, Stage, Ticket};
use super::{Duels, queue};
use crate::games::duel::{Mode, Rules, Terms};
use crate::model::{DeviceId, Refusal, RoomCode, Span, say};
use crate::protocol::{Envelope, events};
use crate::runtime::now;
use crate::store::StoreError;
use crate::wire::{Broadcast, ConnId, GatewayId};

/// How often waiting players are looked at again, as the accepted gap widens.
const PACE: Duration = Duration::from_millis(500);
const OFFER_AFTER: Span = Span::seconds(15);

events! {
    in "camelCase";
    "queue_offer" => QueueOffer {};
    "queue_left" => QueueLeft { #[serde(flatten)] why: Refusal };
}

/// Whether a waiting player has been offered the computer.
pub struct Offered(bool);

impl Duels {
    pub async fn join_queue(&self, profile: &Profile, conn: ConnId, rules: Rules) -> Result<(), Refusal> {
        if let Some(code) = self.match_under_way(profile).await? {
            return Err(Refusal::conflict(say!(
                "You are already playing match {code}. Finish it first.",
                code = code.to_string()
            )));
        }
        let (device, rating) = (profile.device, profile.rating.whole());
        self.queued.lock().unwrap().insert(conn, Offered(false));
        let joined = self.store.join_queue(Ticket { device, conn, rules, rating, since: now() }).await;
        self.queue_changed.notify_one();
        Ok(joined?)
    }

    /// Takes the device out of the queue. If another of its connections had joined, the device is told.
    pub async fn leave_queue(&self, device: DeviceId, by: ConnId) -> Result<(), StoreError> {
        if self.store.leave_queue(device).await?.is_some_and(|ticket| ticket.conn != by) {
            self.tell(device, &QueueLeft { why: Refusal::conflict(say!("You have left the queue, on another page.")) });
        }
        Ok(())
    }

    pub(super) async fn make_matches(self: Arc<Self>) {
        let mut busy = false;
        loop {
            tokio::select! {
                () = self.queue_changed.notified() => {}
                () = tokio::time::sleep(PACE), if busy => {}
            }
            busy = self.look_at_queue().await.unwrap_or_else(|error| {
                tracing::error!(%error, "cannot run the queue");
                true
            });
        }
    }

    /// Returns whether any of this node's phones may still be waiting.
    async fn look_at_queue(&self) -> Result<bool, StoreError> {
        // A node that is cut off from the cluster could not tell a pair of their match.
        if self.runtime.node().me().is_none() {
            return Ok(true);
        }
        let is_ours = |ticket: &Ticket| ticket.conn.gateway() == GatewayId::own();
        let hung_up = |ticket: &Ticket| is_ours(ticket) && !self.queued.lock().unwrap().contains_key(&ticket.conn);
        let (left, waiting): (Vec<_>, Vec<_>) = self.store.tickets().await?.into_iter().partition(hung_up);
        for ticket in left {
            self.store.take_tickets(&[ticket]).await?;
        }
        let mut paired = vec![];
        for pair in queue::pairs(&waiting, now()).into_iter().filter(|pair| pair.iter().any(is_ours)) {
            self.make_match(pair).await?;
            paired.extend(pair.map(|ticket| ticket.conn));
        }
        for ticket in
            waiting.iter().filter(|ticket| now() - ticket.since >= OFFER_AFTER && !paired.contains(&ticket.conn))
        {
            if let Some(offered @ Offered(false)) = self.queued.lock().unwrap().get_mut(&ticket.conn) {
                *offered = Offered(true);
                self.tell(ticket.device, &QueueOffer {});
            }
        }
        Ok(waiting.iter().any(is_ours))
    }

    async fn make_match(&self, pair: [Ticket; 2]) -> Result<(), StoreError> {
        let mut players = vec![];
        for ticket in pair {
            // A friend may have accepted their invitation while they waited.
            match self.store.profile_of(ticket.device).await? {
                Ok(profile) if self.match_under_way(&profile).await?.is_none() => players.push(profile),
                _ if self.store.take_tickets(&[ticket]).await? => {
                    let why = Refusal::conflict(say!("You have left the queue, to play another match."));
                    self.tell(ticket.device, &QueueLeft { why });
                }
                _ => {}
            }
        }
        if players.len() < 2 || !self.store.take_tickets(&pair).await? {
            return Ok(());
        }
        let terms = Terms { mode: Mode::Queue, rules: pair[0].rules };
        let created = self.create_room(terms, &players, None, None).await.map_err(Refusal::from);
        for Ticket { device, conn, .. } in pair {
            match &created {
                Ok(room) => {
                    let join = Envelope::command(&JoinMatch { room: room.code.to_string() });
                    self.runtime.node().tell_all(Broadcast::Act(conn, join));
                }
                Err(refusal) => self.tell(device, &QueueLeft { why: refusal.clone() }),
            }
        }
        Ok(())
    }

    async fn match_under_way(&self, profile: &Profile) -> Result<Option<RoomCode>, StoreError> {
        let duels = self.store.duels_of(profile, false).await?;
        Ok(duels.into_iter().find(|duel| duel.stage == Stage::Playing).map(|duel| duel.code))
    }
}
