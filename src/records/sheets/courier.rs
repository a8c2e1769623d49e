//! Empties the outbox in the background, and backs off while a sheet cannot be reached.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use super::{Sheets, payload};
use crate::metrics::METRICS;
use crate::model::{Code, GameId, Refusal, RoomId, Span, say};
use crate::records::archive;
use crate::runtime::now;
use crate::store::{Queued, Sheet, Which};

/// Google runs 30 scripts at once for one account, and others may need it too.
const SHEETS_AT_ONCE: usize = 8;
/// Up to this many waiting rounds go one by one. More go in batches.
const SHORT_QUEUE: usize = 10;
const BATCH_ROUNDS: usize = 25;

/// Doubling from a second, with a lesson's patience at first, and later that of a laptop left in a bag.
fn back_off(failures: u32) -> Span {
    Span::seconds(if failures < 60 { 2_u32.saturating_pow(failures).min(15) } else { 600 })
}

impl Sheets {
    pub(super) async fn deliver_regularly(self: Arc<Self>) {
        let (mut under_way, mut busy) = (JoinSet::new(), HashSet::new());
        // A restart is worth a try at once, whatever the back-off said.
        let mut tried = HashSet::new();
        loop {
            // Another node may have queued something and died.
            let mut wake = self.turns.node.is_clustered().then_some(Span::seconds(2));
            match self.store.sheets_behind().await {
                Ok(sheets) => {
                    tried.retain(|key| sheets.iter().any(|sheet| (sheet.room, sheet.game) == *key));
                    for sheet in
                        sheets.into_iter().filter(|sheet| !busy.contains(&(sheet.room, sheet.game))).collect::<Vec<_>>()
                    {
                        let (key, wait) = ((sheet.room, sheet.game), sheet.retry_at - now());
                        if wait.0 > 0 && wait <= back_off(u32::MAX) && tried.contains(&key) {
                            wake = wake.into_iter().chain([wait]).min();
                        } else if busy.len() < SHEETS_AT_ONCE {
                            busy.insert(key);
                            tried.insert(key);
                            under_way.spawn(self.clone().deliver_in_background(sheet));
                        }
                    }
                }
                Err(error) if error.is_shutdown() => return,
                Err(error) => {
                    tracing::warn!(%error, "cannot read the outbox");
                    wake = Some(back_off(4));
                }
            }
            tokio::select! {
                () = self.store.posted() => {}
                Some(Ok(key)) = under_way.join_next() => drop(busy.remove(&key)),
                () = tokio::time::sleep(wake.map_or(Duration::ZERO, Span::to_duration)), if wake.is_some() => {}
            }
        }
    }

    async fn deliver_in_background(self: Arc<Self>, sheet: Sheet) -> (RoomId, GameId) {
        let delivered = match self.turns.unless_elsewhere(&sheet).await {
            Ok(Some(_turn)) => self.deliver_in_turn(&sheet).await.is_ok(),
            _ => false,
        };
        if !delivered {
            // Even if the failure could not be stored, the next try must not come at once.
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
        (sheet.room, sheet.game)
    }

    /// Sends all that was queued when it began. A failure is stored, for the host to see and for the back-off.
    pub async fn deliver(&self, sheet: &Sheet) -> Result<(), Refusal> {
        let _turn = self.turns.wait(sheet).await?;
        self.deliver_in_turn(sheet).await
    }

    async fn deliver_in_turn(&self, sheet: &Sheet) -> Result<(), Refusal> {
        // Read before the link, so that a new address cannot have its rounds sent to the old one.
        let queued = self.store.queued(sheet.room, sheet.game).await?;
        let sheet = &self.linked(sheet.room, sheet.game).await?;
        let (totals, rounds) = queued.split_at(queued.iter().take_while(|queued| !queued.is_result()).count());
        let mut batches: Vec<_> =
            rounds.chunks(if rounds.len() > SHORT_QUEUE { BATCH_ROUNDS } else { 1 }).map(<[_]>::to_vec).collect();
        // Every sending has the totals in it.
        match batches.first_mut() {
            Some(first) => first.extend(totals),
            None => batches.extend((!totals.is_empty()).then(|| totals.to_vec())),
        }
        for batch in batches {
            let sent = self.send(sheet, &batch).await;
            if sent.as_ref().is_err_and(|refusal| refusal.code == Code::WrongPhase) {
                return Err(self
                    .store
                    .postpone(sheet, now() + back_off(3))
                    .await
                    .map_or_else(Refusal::from, |()| rehearsing()));
            }
            if let Err(refusal) = sent {
                METRICS.sheet_failures.inc();
                tracing::warn!(room = sheet.room.0, game = sheet.game.0, problem = ?refusal.message, "a sheet is behind");
                self.store.mark_failed(sheet, &refusal.sentence, now() + back_off(sheet.failures)).await?;
                return Err(refusal);
            }
        }
        Ok(())
    }

    async fn send(&self, sheet: &Sheet, batch: &[Queued]) -> Result<(), Refusal> {
        let numbers = || batch.iter().filter(|queued| queued.is_result()).map(|queued| queued.number);
        let which = numbers()
            .min()
            .zip(numbers().max())
            .map_or(Which::None, |(first, last)| Which::Queued(sheet.game, first, last));
        let room = archive(&self.store, sheet.room, which).await?;
        let Some((room, game)) =
            room.as_ref().and_then(|room| Some((room, room.games.iter().find(|game| game.id == sheet.game)?)))
        else {
            return Ok(self.store.unlink_sheet(sheet.room, sheet.game).await?);
        };
        if room.rehearsing {
            return Err(rehearsing());
        }
        let (action, fields) = payload::update(game);
        let answer = self.call(sheet, action, fields).await.map_err(Refusal::unavailable)?;
        // Rounds are missing if the game has had to start new tabs, or somebody has deleted rows.
        let expected = self.store.rounds_sent(sheet).await? + numbers().count() as u64;
        self.store.mark_sent(sheet, batch, now()).await?;
        if answer["rounds_held"].as_u64().is_some_and(|held| held < expected) {
            self.store.queue_everything(sheet).await?;
        }
        Ok(())
    }
}

/// Practice players never reach a sheet.
fn rehearsing() -> Refusal {
    Refusal::wrong_phase(say!("Nothing is sent to the sheet during a rehearsal."))
}
