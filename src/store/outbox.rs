//! What each sheet has yet to be sent, and how the sending is going.

use super::sql::{Db, Sql, sql};
use super::{Sheet, Store, StoreError};
use crate::model::{GameId, Millis, RoomId, Sentence, json};
use crate::wire::NodeId;

/// In place of a result's number: only the players and the settings have changed.
pub const TOTALS_ONLY: u32 = 0;

#[derive(Debug, Clone, Copy)]
pub struct Queued {
    pub number: u32,
    stamp: i64,
}

impl Queued {
    pub fn is_result(&self) -> bool {
        self.number != TOTALS_ONLY
    }
}

/// An update that does nothing if the sheet's address has changed since the call. `changes` may use `$6` onwards.
fn update_unless_relinked(sheet: &Sheet, changes: &str) -> Sql {
    let update = sql(format!(
        "UPDATE sheets SET {changes}
         WHERE room = $1 AND game = $2 AND connected AND url = $3 AND sheet_id = $4 AND secret = $5"
    ));
    let update = update.bind(sheet.room.0).bind(sheet.game.0).bind(sheet.address.url.as_str());
    update.bind(sheet.address.sheet_id.as_str()).bind(sheet.address.stored_secret())
}

async fn dequeue(db: &mut Db, sheet: &Sheet, done: &[Queued]) -> Result<(), StoreError> {
    for queued in done {
        let delete = sql("DELETE FROM outbox WHERE room = $1 AND game = $2 AND number = $3 AND stamp = $4");
        delete.bind(sheet.room.0).bind(sheet.game.0).bind(queued.number).bind(queued.stamp).run(&mut *db).await?;
    }
    update_unless_relinked(sheet, "failures = 0, retry_at = 0, problem = NULL").run(db).await.map(drop)
}

async fn prove(db: &mut Db, sheet: &Sheet) -> Result<(), StoreError> {
    let update = sql("UPDATE sheets SET proven = TRUE WHERE room = $1 AND secret = $2 AND NOT proven");
    update.bind(sheet.room.0).bind(sheet.address.stored_secret()).run(db).await.map(drop)
}

/// Does nothing for a game with no sheet.
pub async fn post(db: &mut Db, room: RoomId, game: GameId, number: u32) -> Result<(), StoreError> {
    let insert = sql("INSERT INTO outbox (room, game, number, stamp)
            SELECT room, game, $3, $4 FROM sheets WHERE room = $1 AND game = $2 AND connected
         ON CONFLICT (room, game, number) DO UPDATE SET stamp = $4");
    insert.bind(room.0).bind(game.0).bind(number).bind(rand::random::<i64>()).run(db).await?;
    Ok(())
}

/// For one game, or for each in the room that has a sheet.
pub async fn post_everything(db: &mut Db, room: RoomId, game: Option<GameId>) -> Result<(), StoreError> {
    let insert = sql("INSERT INTO outbox (room, game, number, stamp)
            SELECT room, game, number, $3 FROM (
             SELECT room, game, number FROM sheets JOIN results USING (room, game)
             WHERE room = $1 AND connected AND NOT rehearsed
             UNION ALL SELECT room, game, 0 FROM sheets WHERE room = $1 AND connected
         ) AS wanted WHERE game = coalesce($2, game)
         ON CONFLICT (room, game, number) DO UPDATE SET stamp = $3");
    insert.bind(room.0).bind(game.map(|game| game.0)).bind(rand::random::<i64>()).run(db).await?;
    Ok(())
}

impl Store {
    /// Resolves once something may have been queued since the last call.
    pub async fn posted(&self) {
        self.0.posted.notified().await;
    }

    /// The sheets with something in the outbox, or with a problem that may have passed.
    pub async fn sheets_behind(&self) -> Result<Vec<Sheet>, StoreError> {
        let list = "SELECT * FROM sheets WHERE problem IS NOT NULL OR (room, game) IN (SELECT room, game FROM outbox)
            ORDER BY retry_at";
        sql(list).rows(&self.0.readers).await?.iter().map(Sheet::read).collect()
    }

    /// How much is queued for all of a room's games, and how many of those are results.
    pub async fn queued_in(&self, room: RoomId) -> Result<(usize, usize), StoreError> {
        let count = sql("SELECT count(*), count(nullif(number, 0)) FROM outbox WHERE room = $1").bind(room.0);
        let (all, results): (i64, i64) = count.all(&self.0.readers).await?.pop().unwrap_or_default();
        Ok((all as usize, results as usize))
    }

    pub async fn queue_everything(&self, sheet: &Sheet) -> Result<(), StoreError> {
        let mut db = self.0.writers.write().await?;
        post_everything(&mut db, sheet.room, Some(sheet.game)).await?;
        db.commit().await?;
        self.0.posted.notify_one();
        Ok(())
    }

    pub async fn queue_again(&self, room: RoomId, results: &[(GameId, u32)]) -> Result<(), StoreError> {
        let mut db = self.0.writers.write().await?;
        for &(game, number) in results {
            post(&mut db, room, game, number).await?;
        }
        db.commit().await?;
        self.0.posted.notify_one();
        Ok(())
    }

    /// The rounds that a game's tabs should have by now: its own, and those of the room's games that it continues.
    pub async fn rounds_sent(&self, sheet: &Sheet) -> Result<Vec<(GameId, u32)>, StoreError> {
        let list = sql("SELECT game, number FROM results JOIN sheets USING (room, game)
             WHERE room = $1 AND connected AND sheet_id = $2 AND coalesce(continued_in, game_key) = $3
             AND NOT rehearsed AND (game, number) NOT IN (SELECT game, number FROM outbox WHERE room = $1)");
        let list = list.bind(sheet.room.0).bind(sheet.address.sheet_id.as_str()).bind(sheet.game_key.as_str());
        let rows: Vec<(i64, i64)> = list.all(&self.0.readers).await?;
        Ok(rows.into_iter().map(|(game, number)| (GameId(game as u32), number as u32)).collect())
    }

    /// Records this node in the `courier` column. Returns false while another node is calling the sheet.
    pub async fn claim_outbox(&self, room: RoomId, game: GameId, me: NodeId) -> Result<bool, StoreError> {
        let keyed = |text| sql(text).bind(room.0).bind(game.0);
        let look =
            format!("SELECT courier, courier IN ({}) FROM sheets WHERE room = $1 AND game = $2", self.live("id"));
        let last: Option<i64> = match keyed(look).all(&self.0.readers).await?.pop() {
            None => return Ok(true),
            Some((claimant, Some(true))) => return Ok(claimant == Some(me.0)),
            Some((claimant, _)) => claimant,
        };
        let take = "UPDATE sheets SET courier = $3 WHERE room = $1 AND game = $2 AND coalesce(courier, 0) = $4";
        Ok(keyed(take.to_owned()).bind(me.0).bind(last.unwrap_or(0)).run(&self.0.writers).await? == 1)
    }

    pub async fn stand_down(&self, room: RoomId, game: GameId, me: NodeId) -> Result<(), StoreError> {
        let update = sql("UPDATE sheets SET courier = NULL WHERE room = $1 AND game = $2 AND courier = $3");
        update.bind(room.0).bind(game.0).bind(me.0).run(&self.0.writers).await.map(drop)
    }

    pub async fn postpone(&self, sheet: &Sheet, until: Millis) -> Result<(), StoreError> {
        let update = sql("UPDATE sheets SET retry_at = $3 WHERE room = $1 AND game = $2");
        update.bind(sheet.room.0).bind(sheet.game.0).bind(until.0).run(&self.0.writers).await?;
        Ok(())
    }

    /// Brings forward each of the room's tries that is due later than this.
    pub async fn hasten(&self, room: RoomId, at: Millis) -> Result<(), StoreError> {
        let update = sql("UPDATE sheets SET retry_at = $2 WHERE room = $1 AND retry_at > $2");
        update.bind(room.0).bind(at.0).run(&self.0.writers).await?;
        self.0.posted.notify_one();
        Ok(())
    }

    /// The lowest numbers first.
    pub async fn queued(&self, room: RoomId, game: GameId) -> Result<Vec<Queued>, StoreError> {
        let list = sql("SELECT number, stamp FROM outbox WHERE room = $1 AND game = $2 ORDER BY number");
        let rows: Vec<(i64, i64)> = list.bind(room.0).bind(game.0).all(&self.0.readers).await?;
        Ok(rows.into_iter().map(|(number, stamp)| Queued { number: number as u32, stamp }).collect())
    }

    /// Takes what was sent out of the outbox, unless it has been queued again meanwhile.
    pub async fn mark_sent(
        &self,
        sheet: &Sheet,
        sent: &[Queued],
        tabs: Option<u32>,
        at: Millis,
    ) -> Result<(), StoreError> {
        let mut db = self.0.writers.write().await?;
        dequeue(&mut db, sheet, sent).await?;
        update_unless_relinked(sheet, "sent_at = $6, tabs = $7").bind(at.0).bind(tabs).run(&mut db).await?;
        prove(&mut db, sheet).await?;
        db.commit().await
    }

    /// Takes out of the outbox what has nowhere to go.
    pub async fn mark_unwanted(&self, sheet: &Sheet, unwanted: &[Queued]) -> Result<(), StoreError> {
        let mut db = self.0.writers.write().await?;
        dequeue(&mut db, sheet, unwanted).await?;
        db.commit().await
    }

    /// The script has answered, so whatever is queued is worth a try at once.
    pub async fn mark_reached(&self, sheet: &Sheet) -> Result<(), StoreError> {
        let mut db = self.0.writers.write().await?;
        dequeue(&mut db, sheet, &[]).await?;
        prove(&mut db, sheet).await?;
        db.commit().await?;
        self.0.posted.notify_one();
        Ok(())
    }

    pub async fn mark_failed(&self, sheet: &Sheet, problem: &Sentence, retry_at: Millis) -> Result<(), StoreError> {
        let update = update_unless_relinked(sheet, "failures = failures + 1, problem = $6, retry_at = $7");
        update.bind(json(problem).get()).bind(retry_at.0).run(&self.0.writers).await?;
        self.0.posted.notify_one();
        Ok(())
    }
}
