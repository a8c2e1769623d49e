//! Which sheet mirrors which game, and what each has yet to be sent.

use super::sql::{Db, Row, sql};
use super::{Store, StoreError};
use crate::model::{GameId, Millis, RoomId, Sealed, Sentence, json};
use crate::wire::NodeId;

/// In place of a result's number: only the players and the settings have changed.
pub const TOTALS_ONLY: u32 = 0;

#[derive(Debug, Clone)]
pub struct Sheet {
    pub room: RoomId,
    pub game: GameId,
    pub url: String,
    pub sheet_id: String,
    pub secret: Sealed,
    pub game_key: String,
    pub connected: bool,
    /// Failures in a row.
    pub failures: u32,
    pub retry_at: Millis,
    /// Stored as JSON.
    pub problem: Option<Sentence>,
    pub sent_at: Option<Millis>,
}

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

impl Sheet {
    pub(super) fn read(row: &Row) -> Result<Self, StoreError> {
        Ok(Self {
            room: RoomId(row.get("room")?),
            game: GameId(row.number("game")?),
            url: row.get("url")?,
            sheet_id: row.get("sheet_id")?,
            secret: row.json("secret")?,
            game_key: row.get("game_key")?,
            connected: row.get("connected")?,
            failures: row.number("failures")?,
            retry_at: Millis(row.get("retry_at")?),
            problem: row.get::<Option<String>>("problem")?.and_then(|text| serde_json::from_str(&text).ok()),
            sent_at: row.get::<Option<i64>>("sent_at")?.map(Millis),
        })
    }
}

/// Does nothing for a game with no sheet.
pub async fn post(db: &mut Db, room: RoomId, game: GameId, number: u32) -> Result<(), StoreError> {
    let insert =
        sql("INSERT INTO outbox SELECT room, game, $3, $4 FROM sheets WHERE room = $1 AND game = $2 AND connected
         ON CONFLICT (room, game, number) DO UPDATE SET stamp = $4");
    insert.bind(room.0).bind(game.0).bind(number).bind(rand::random::<i64>()).run(db).await?;
    Ok(())
}

/// For one game, or for each in the room that has a sheet.
pub async fn post_everything(db: &mut Db, room: RoomId, game: Option<GameId>) -> Result<(), StoreError> {
    let insert = sql("INSERT INTO outbox SELECT room, game, number, $3 FROM (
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

    /// The latest game's first.
    pub async fn sheets_of(&self, room: RoomId) -> Result<Vec<Sheet>, StoreError> {
        let list = sql("SELECT * FROM sheets WHERE room = $1 ORDER BY game DESC").bind(room.0);
        list.rows(&self.0.readers).await?.iter().map(Sheet::read).collect()
    }

    /// Those with something in the outbox.
    pub async fn sheets_behind(&self) -> Result<Vec<Sheet>, StoreError> {
        let list = "SELECT * FROM sheets WHERE (room, game) IN (SELECT room, game FROM outbox) ORDER BY retry_at";
        sql(list).rows(&self.0.readers).await?.iter().map(Sheet::read).collect()
    }

    /// Links a game to its sheet, in place of any earlier link, and queues all the results that it has.
    pub async fn link_sheet(&self, sheet: &Sheet) -> Result<(), StoreError> {
        let mut db = self.0.writers.write().await?;
        let upsert = sql(
            "INSERT INTO sheets (room, game, url, sheet_id, secret, game_key) SELECT id, $2, $3, $4, $5, $6 FROM rooms
             WHERE id = $1 ON CONFLICT (room, game) DO UPDATE
             SET url = $3, sheet_id = $4, secret = $5, connected = TRUE, failures = 0, retry_at = 0, problem = NULL",
        );
        let upsert =
            upsert.bind(sheet.room.0).bind(sheet.game.0).bind(sheet.url.as_str()).bind(sheet.sheet_id.as_str());
        upsert.bind(json(&sheet.secret).get()).bind(sheet.game_key.as_str()).run(&mut db).await?;
        post_everything(&mut db, sheet.room, Some(sheet.game)).await?;
        db.commit().await?;
        self.0.posted.notify_one();
        Ok(())
    }

    pub async fn queue_everything(&self, sheet: &Sheet) -> Result<(), StoreError> {
        let mut db = self.0.writers.write().await?;
        post_everything(&mut db, sheet.room, Some(sheet.game)).await?;
        db.commit().await?;
        self.0.posted.notify_one();
        Ok(())
    }

    pub async fn unlink_sheet(&self, room: RoomId, game: GameId) -> Result<(), StoreError> {
        let mut db = self.0.writers.write().await?;
        for statement in [
            "DELETE FROM outbox WHERE room = $1 AND game = $2",
            "UPDATE sheets SET connected = FALSE, problem = NULL WHERE room = $1 AND game = $2",
        ] {
            sql(statement).bind(room.0).bind(game.0).run(&mut db).await?;
        }
        db.commit().await
    }

    /// How many rounds the sheet should have by now, at the least.
    pub async fn rounds_sent(&self, sheet: &Sheet) -> Result<u64, StoreError> {
        let count = sql("SELECT count(*) FROM results WHERE room = $1 AND game = $2 AND NOT rehearsed
             AND number NOT IN (SELECT number FROM outbox WHERE room = $1 AND game = $2)");
        Ok(count.bind(sheet.room.0).bind(sheet.game.0).count(&self.0.readers).await? as u64)
    }

    /// Returns false while another node is calling the sheet.
    pub async fn become_courier(&self, room: RoomId, game: GameId, me: NodeId) -> Result<bool, StoreError> {
        let keyed = |text| sql(text).bind(room.0).bind(game.0);
        let look =
            format!("SELECT courier, courier IN ({}) FROM sheets WHERE room = $1 AND game = $2", self.live("id"));
        let last: Option<i64> = match keyed(look).all(&self.0.readers).await?.pop() {
            None => return Ok(true),
            Some((courier, Some(true))) => return Ok(courier == Some(me.0)),
            Some((courier, _)) => courier,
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

    /// The lowest numbers first.
    pub async fn queued(&self, room: RoomId, game: GameId) -> Result<Vec<Queued>, StoreError> {
        let list = sql("SELECT number, stamp FROM outbox WHERE room = $1 AND game = $2 ORDER BY number");
        let rows: Vec<(i64, i64)> = list.bind(room.0).bind(game.0).all(&self.0.readers).await?;
        Ok(rows.into_iter().map(|(number, stamp)| Queued { number: number as u32, stamp }).collect())
    }

    /// Takes what was sent out of the outbox, unless it has been queued again meanwhile.
    pub async fn mark_sent(&self, sheet: &Sheet, sent: &[Queued], at: Millis) -> Result<(), StoreError> {
        let mut db = self.0.writers.write().await?;
        let keyed = |text: &'static str| sql(text).bind(sheet.room.0).bind(sheet.game.0);
        for queued in sent {
            let delete = keyed("DELETE FROM outbox WHERE room = $1 AND game = $2 AND number = $3 AND stamp = $4");
            delete.bind(queued.number).bind(queued.stamp).run(&mut db).await?;
        }
        let update = "UPDATE sheets SET failures = 0, retry_at = 0, problem = NULL, sent_at = $3
            WHERE room = $1 AND game = $2";
        keyed(update).bind(at.0).run(&mut db).await?;
        db.commit().await
    }

    pub async fn mark_failed(&self, sheet: &Sheet, problem: &Sentence, retry_at: Millis) -> Result<(), StoreError> {
        let update =
            sql("UPDATE sheets SET failures = failures + 1, problem = $3, retry_at = $4 WHERE room = $1 AND game = $2");
        let update = update.bind(sheet.room.0).bind(sheet.game.0).bind(json(problem).get()).bind(retry_at.0);
        update.run(&self.0.writers).await?;
        Ok(())
    }
}
