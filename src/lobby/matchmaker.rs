//! Runs the queue, and makes a room for each pair that it finds.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use super::queue::Ticket;
use super::{Lobby, duellist};
use crate::games::duel::{Mode, Rules, Terms};
use crate::model::{DeviceId, Refusal, RoomCode, Stage, json};
use crate::runtime::now;
use crate::store::{Profile, StoreError};
use crate::wire::ConnId;

/// How often waiting players are looked at again, as the accepted gap widens.
const PACE: Duration = Duration::from_millis(500);

impl Lobby {
    pub async fn join_queue(&self, profile: &Profile, conn: ConnId, rules: Rules) -> Result<(), Refusal> {
        if let Some(code) = self.match_under_way(profile).await? {
            return Err(Refusal::conflict(format!("You are already playing match {code}. Finish it first.")));
        }
        let (device, rating) = (profile.device, profile.rating.whole());
        self.queue.lock().unwrap().join(Ticket { device, conn, rules, rating, since: now(), offered: false });
        self.joined.notify_one();
        Ok(())
    }

    /// If the place was another connection's, that one is told.
    pub fn leave_queue(&self, device: DeviceId, by: ConnId) {
        let left = self.queue.lock().unwrap().leave(device);
        if left.is_some_and(|ticket| ticket.conn != by) {
            self.messenger.tell(
                device,
                "queue_left",
                &json(&Refusal::conflict("You have left the queue, on another page.")),
            );
        }
    }

    pub fn hang_up(&self, device: DeviceId, conn: ConnId) {
        self.queue.lock().unwrap().hang_up(device, conn);
    }

    /// One task makes every pair, one after another, so no two can want the same player.
    pub(super) async fn make_matches(self: Arc<Self>) {
        loop {
            let idle = self.queue.lock().unwrap().is_empty();
            tokio::select! {
                () = self.joined.notified() => {}
                () = tokio::time::sleep(PACE), if !idle => {}
            }
            let pairs = self.queue.lock().unwrap().pairs(now());
            for pair in pairs {
                if let Err(error) = self.make_match(pair).await {
                    tracing::error!(%error, "cannot make a match");
                    self.turn_away(&pair, &error.into());
                }
            }
            let offers = self.queue.lock().unwrap().offers(now());
            offers.into_iter().for_each(|device| self.messenger.tell(device, "queue_offer", &json(&json!({}))));
        }
    }

    async fn make_match(&self, pair: [Ticket; 2]) -> Result<(), StoreError> {
        let mut players = vec![];
        for ticket in pair {
            // A friend may have accepted their invitation while they waited.
            match self.store.profile_of(ticket.device).await? {
                Ok(profile) if self.match_under_way(&profile).await?.is_none() => {
                    players.push((ticket.device, duellist(&profile)));
                }
                _ => self.turn_away(&[ticket], &Refusal::conflict("You have left the queue, to play another match.")),
            }
        }
        let Some(pair) = self.queue.lock().unwrap().take(&pair).filter(|_| players.len() == 2) else { return Ok(()) };
        let terms = Terms { mode: Mode::Queue, rules: pair[0].rules };
        let (_, code) = self.runtime.create_duel(terms, &players, None, None).await?;
        pair.iter().for_each(|ticket| self.messenger.send_to_match(ticket.conn, &code));
        Ok(())
    }

    fn turn_away(&self, tickets: &[Ticket], why: &Refusal) {
        for ticket in tickets {
            self.leave_queue(ticket.device, ticket.conn);
            self.messenger.tell(ticket.device, "queue_left", &json(why));
        }
    }

    async fn match_under_way(&self, profile: &Profile) -> Result<Option<RoomCode>, StoreError> {
        Ok(self
            .store
            .duels_of(profile, false)
            .await?
            .into_iter()
            .find(|duel| duel.stage == Stage::Playing && duel.on_this_device)
            .map(|duel| duel.code))
    }
}
