//! Empties the outbox in the background, and backs off while a sheet cannot be reached.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::calls::{SILENCE, keyed};
use super::{Sheets, payload, script};
use crate::metrics::METRICS;
use crate::model::{GameId, Refusal, RefusalCode, RoomId, Span, say};
use crate::records::archive;
use crate::room::Archive;
use crate::runtime::now;
use crate::store::{Queued, Sheet, Which};

/// Google runs 30 scripts at once for one account, and others may need it too.
const SHEETS_AT_ONCE: usize = 8;
/// Up to this many waiting rounds go one by one. More go in batches.
const SHORT_QUEUE: usize = 10;
const BATCH_ROUNDS: usize = 25;
/// The longest wait between tries while a host is looking, so that the end of an outage shows within 15 seconds.
pub const RETRY_SOON: Span = Span::seconds(8);
const PAUSE: Duration = Duration::from_millis(500);

/// Doubles from a second up to [`RETRY_SOON`]. After 100 failures the lesson is surely over, so it waits ten minutes.
pub fn back_off(failures: u32) -> Span {
    if failures < 100 { Span::seconds(2_u32.saturating_pow(failures)).min(RETRY_SOON) } else { Span::seconds(600) }
}

impl Sheets {
    pub(super) async fn deliver_regularly(self: Arc<Self>) {
        let (mut under_way, mut busy) = (JoinSet::new(), HashSet::new());
        // After a restart, each sheet is tried once at once, whatever its back-off.
        let mut tried = HashSet::new();
        loop {
            // In a cluster, poll too: another node may have queued something and died.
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
                    wake = Some(RETRY_SOON);
                }
            }
            tokio::select! {
                () = self.store.posted() => {}
                Some(Ok(key)) = under_way.join_next() => drop(busy.remove(&key)),
                () = sleep(wake.map_or(Duration::ZERO, Span::to_duration)), if wake.is_some() => {}
            }
        }
    }

    async fn deliver_in_background(self: Arc<Self>, sheet: Sheet) -> (RoomId, GameId) {
        if !matches!(self.try_delivery(&sheet).await, Ok(true)) {
            // Even if the failure could not be stored, the next try must not come at once.
            sleep(PAUSE).await;
        }
        (sheet.room, sheet.game)
    }

    /// Queues all of a game's results. If a game that is out of reach has taken over its tabs, it starts new ones.
    pub async fn queue_everything(&self, sheet: &Sheet) -> Result<(), Refusal> {
        if self.holder(sheet).await?.is_none() {
            self.store.stand_alone(sheet).await?;
        }
        Ok(self.store.queue_everything(sheet).await?)
    }

    /// Sends all that is queued. If Google does not answer, this refuses, and the sending goes on in the background.
    pub async fn deliver(self: &Arc<Self>, sheet: &Sheet) -> Result<(), Refusal> {
        let (sheets, own) = (self.clone(), sheet.clone());
        let sending = tokio::spawn(async move {
            while !sheets.try_delivery(&own).await? {
                sleep(PAUSE).await;
            }
            Ok(())
        });
        let silence = async {
            sleep(SILENCE).await;
            let is_silent = |sheet: &Sheet| sheet.problem == Some(script::silent());
            while !self.store.sheets_of(sheet.room).await?.iter().any(is_silent) {
                sleep(PAUSE).await;
            }
            Err(Refusal::unavailable(script::silent()))
        };
        tokio::select! {
            Ok(sent) = sending => sent,
            refusal = silence => refusal,
        }
    }

    /// The game that owns the tabs with this one's rounds: itself, or a later game of its room that took them over.
    async fn holder(&self, sheet: &Sheet) -> Result<Option<Sheet>, Refusal> {
        let Some(key) = &sheet.continued_in else { return Ok(Some(sheet.clone())) };
        let holds = |other: &Sheet| {
            let writes_here = other.connected && other.address.sheet_id == sheet.address.sheet_id;
            other.game_key == *key && writes_here && other.continued_in.is_none()
        };
        Ok(self.store.sheets_of(sheet.room).await?.into_iter().find(holds))
    }

    /// Returns false if the caller should try again: another node has the turn, or the tabs have changed hands.
    async fn try_delivery(&self, sheet: &Sheet) -> Result<bool, Refusal> {
        let expected = self.holder(&self.linked(sheet.room, sheet.game).await?).await?;
        let Some(_turn) = self.turns.unless_elsewhere(expected.as_ref().unwrap_or(sheet)).await? else {
            return Ok(false);
        };
        // Read the queue before the link, so that rounds queued for a new address are not sent to the old one.
        let queued = self.store.queued(sheet.room, sheet.game).await?;
        let sheet = &self.linked(sheet.room, sheet.game).await?;
        match self.holder(sheet).await? {
            // A game that is out of reach has taken the tabs. Sending this one again would only leave a stale copy.
            None => self.store.mark_unwanted(sheet, &queued).await?,
            Some(holder) if Some(holder.game) != expected.map(|sheet| sheet.game) => return Ok(false),
            Some(_) if queued.is_empty() && sheet.problem.is_some() => self.test(sheet).await?,
            Some(holder) => self.send_all(sheet, &holder, &queued).await?,
        }
        Ok(true)
    }

    /// A failure is stored, for the host to see and for the back-off.
    async fn send_all(&self, sheet: &Sheet, holder: &Sheet, queued: &[Queued]) -> Result<(), Refusal> {
        let (totals, rounds) = queued.split_at(queued.iter().take_while(|queued| !queued.is_result()).count());
        let mut batches: Vec<_> =
            rounds.chunks(if rounds.len() > SHORT_QUEUE { BATCH_ROUNDS } else { 1 }).map(<[_]>::to_vec).collect();
        // Every batch carries the totals, so they need a batch of their own only if there is no round.
        match batches.first_mut() {
            Some(first) => first.extend(totals),
            None => batches.extend((!totals.is_empty()).then(|| totals.to_vec())),
        }
        for batch in batches {
            let sent = self.send(sheet, holder, &batch).await;
            if sent.as_ref().is_err_and(|refusal| refusal.code == RefusalCode::WrongPhase) {
                return Err(self
                    .store
                    .postpone(sheet, now() + RETRY_SOON)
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

    async fn send(&self, sheet: &Sheet, holder: &Sheet, batch: &[Queued]) -> Result<(), Refusal> {
        let numbers = || batch.iter().filter(|queued| queued.is_result()).map(|queued| queued.number);
        let which = numbers()
            .min()
            .zip(numbers().max())
            .map_or(Which::None, |(first, last)| Which::Queued(sheet.game, first, last));
        let ids = [sheet.game, holder.game];
        let prepare = move |room: &Archive| {
            let [game, totals] = ids.map(|id| room.games.iter().find(|game| game.id == id).ok_or(id));
            Ok((room.rehearsing, payload::update(&room.title, game?, totals?)))
        };
        let (action, fields) = match archive(&self.store, sheet.room, which, prepare).await?.unwrap_or(Err(sheet.game))
        {
            Err(deleted) => return Ok(self.store.unlink_sheet(sheet.room, deleted).await?),
            Ok((true, _)) => return Err(rehearsing()),
            Ok((false, update)) => update?,
        };
        let answer = self.call(holder, action, keyed(holder, fields)).await.map_err(Refusal::unavailable)?;
        let missing = missing(self.store.rounds_sent(holder).await?, numbers().count(), &answer);
        if !missing.is_empty() {
            self.store.queue_again(sheet.room, &missing).await?;
        }
        Ok(self.store.mark_sent(sheet, batch, payload::whole(&answer["tabs"]), now()).await?)
    }
}

/// The earlier rounds that the sheet lacks, because the game has started new tabs or somebody has deleted rows.
fn missing(mut earlier: Vec<(GameId, u32)>, just_sent: usize, answer: &Value) -> Vec<(GameId, u32)> {
    if let Some(ids) = answer["round_ids"].as_array() {
        let held: HashSet<_> = ids.iter().filter_map(payload::whole).collect();
        earlier.retain(|(_, number)| !held.contains(number));
        return earlier;
    }
    // The first release's script only counts its rows.
    let short = answer["rounds_held"].as_u64().is_some_and(|held| held < (earlier.len() + just_sent) as u64);
    if short { earlier } else { vec![] }
}

/// Practice players never reach a sheet.
fn rehearsing() -> Refusal {
    Refusal::wrong_phase(say!("Nothing is sent to the sheet during a rehearsal."))
}
