//! Which sheet mirrors which game, and how that passes from one game to the next.

use super::sql::{Db, Row, sql};
use super::{Store, StoreError, outbox};
use crate::model::{GameId, Millis, RoomId, Sealed, Sentence, json};

/// Where a game is mirrored.
#[derive(Debug, Clone)]
pub struct SheetAddress {
    pub url: String,
    pub sheet_id: String,
    pub secret: Sealed,
}

#[derive(Debug, Clone)]
pub struct Sheet {
    pub room: RoomId,
    pub game: GameId,
    pub address: SheetAddress,
    pub game_key: String,
    pub connected: bool,
    /// Whether a script has accepted the secret.
    pub proven: bool,
    /// The number of its tabs, if the script has said.
    pub tabs: Option<u32>,
    /// The key of the later game that has taken over its tabs.
    pub continued_in: Option<String>,
    /// Failures in a row.
    pub failures: u32,
    pub retry_at: Millis,
    /// Stored as JSON.
    pub problem: Option<Sentence>,
    pub sent_at: Option<Millis>,
}

impl SheetAddress {
    pub(super) fn stored_secret(&self) -> String {
        json(&self.secret).get().to_owned()
    }
}

impl PartialEq for SheetAddress {
    fn eq(&self, other: &Self) -> bool {
        self.url == other.url && self.sheet_id == other.sheet_id && self.stored_secret() == other.stored_secret()
    }
}

impl Sheet {
    pub(super) fn read(row: &Row) -> Result<Self, StoreError> {
        Ok(Self {
            room: RoomId(row.get("room")?),
            game: GameId(row.number("game")?),
            address: SheetAddress { url: row.get("url")?, sheet_id: row.get("sheet_id")?, secret: row.json("secret")? },
            game_key: row.get("game_key")?,
            connected: row.get("connected")?,
            proven: row.get("proven")?,
            tabs: row.get::<Option<i64>>("tabs")?.and_then(|number| number.try_into().ok()),
            continued_in: row.get("continued_in")?,
            failures: row.number("failures")?,
            retry_at: Millis(row.get("retry_at")?),
            problem: row.get::<Option<String>>("problem")?.and_then(|text| serde_json::from_str(&text).ok()),
            sent_at: row.get::<Option<i64>>("sent_at")?.map(Millis),
        })
    }
}

pub fn new_key() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}

/// Connects a game that has never had a sheet to the previous game's sheet, if that link is marked `follows`.
pub async fn follow(db: &mut Db, room: RoomId, game: GameId) -> Result<(), StoreError> {
    let insert = sql("INSERT INTO sheets (room, game, url, sheet_id, secret, game_key, follows, proven)
         SELECT room, $2, url, sheet_id, secret, $3, TRUE, proven FROM sheets WHERE room = $1 AND connected AND follows
         AND game = (SELECT max(game) FROM sheets WHERE room = $1 AND game < $2)
         ON CONFLICT (room, game) DO NOTHING");
    match insert.bind(room.0).bind(game.0).bind(new_key()).run(&mut *db).await? {
        0 => Ok(()),
        _ => outbox::post(db, room, game, outbox::TOTALS_ONLY).await,
    }
}

/// Gives a game tabs of its own again, for when it is played after a later game has taken its tabs over.
pub async fn stand_alone(db: &mut Db, room: RoomId, game: GameId) -> Result<(), StoreError> {
    let update = sql("UPDATE sheets SET continued_in = NULL WHERE room = $1 AND game = $2");
    update.bind(room.0).bind(game.0).run(db).await.map(drop)
}

impl Store {
    /// The latest game's first.
    pub async fn sheets_of(&self, room: RoomId) -> Result<Vec<Sheet>, StoreError> {
        let list = sql("SELECT * FROM sheets WHERE room = $1 ORDER BY game DESC").bind(room.0);
        list.rows(&self.0.readers).await?.iter().map(Sheet::read).collect()
    }

    /// The games, of any room, that write to tabs of their own in this spreadsheet.
    pub async fn sheets_in(&self, sheet_id: &str) -> Result<Vec<Sheet>, StoreError> {
        let list = sql("SELECT * FROM sheets WHERE sheet_id = $1 AND connected AND continued_in IS NULL");
        list.bind(sheet_id).rows(&self.0.readers).await?.iter().map(Sheet::read).collect()
    }

    /// Links a game to its sheet, in place of any earlier link, and queues all the results that it has.
    /// With `followers`, the link is the room's: those games get it now, and others as they are added.
    pub async fn link_sheet(
        &self,
        room: RoomId,
        game: GameId,
        address: &SheetAddress,
        followers: Option<&[GameId]>,
    ) -> Result<(), StoreError> {
        let mut db = self.0.writers.write().await?;
        let secret = address.stored_secret();
        let proven = sql("SELECT count(*) FROM sheets WHERE room = $1 AND secret = $2 AND proven");
        let proven = proven.bind(room.0).bind(secret.as_str()).count(&mut db).await? > 0;
        let linking = |text: String| {
            let statement = sql(text).bind(room.0).bind(game.0).bind(address.url.as_str());
            statement.bind(address.sheet_id.as_str()).bind(secret.as_str()).bind(proven)
        };
        let relink = "url = $3, sheet_id = $4, secret = $5, proven = $6, failures = 0, retry_at = 0, problem = NULL,
            continued_in = CASE WHEN sheets.sheet_id = $4 THEN sheets.continued_in END";
        // A game that has a key already keeps it, and so finds its old tabs.
        let upsert = linking(format!(
            "INSERT INTO sheets (room, game, url, sheet_id, secret, proven, game_key, follows)
             SELECT id, $2, $3, $4, $5, $6, $7, $8 FROM rooms WHERE id = $1
             ON CONFLICT (room, game) DO UPDATE SET {relink}, connected = TRUE, follows = $8"
        ));
        upsert.bind(new_key()).bind(followers.is_some()).run(&mut db).await?;
        if let Some(followers) = followers {
            // Correct the room's other links too. Games that have written to a different spreadsheet stay there.
            let correct = linking(format!(
                "UPDATE sheets SET {relink}, follows = TRUE WHERE room = $1 AND game <> $2 AND connected
                 AND (sheet_id = $4 OR follows AND sent_at IS NULL)"
            ));
            correct.run(&mut db).await?;
            for &follower in followers {
                follow(&mut db, room, follower).await?;
            }
        }
        outbox::post_everything(&mut db, room, Some(game)).await?;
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

    /// `heir` takes over the tabs that have `key`, and the games whose rounds are in them. It gives up any others.
    pub async fn take_over_tabs(&self, heir: &Sheet, key: Option<&str>) -> Result<(), StoreError> {
        let mut db = self.0.writers.write().await?;
        let leave = sql("UPDATE sheets SET continued_in = '' WHERE continued_in = $1");
        leave.bind(heir.game_key.as_str()).run(&mut db).await?;
        let take = sql("UPDATE sheets SET continued_in = $1 WHERE sheet_id = $2 AND $3 IN (game_key, continued_in)");
        let take = take.bind(heir.game_key.as_str()).bind(heir.address.sheet_id.as_str());
        take.bind(key.map(str::to_owned)).run(&mut db).await?;
        stand_alone(&mut db, heir.room, heir.game).await?;
        db.commit().await
    }

    pub async fn stand_alone(&self, sheet: &Sheet) -> Result<(), StoreError> {
        let mut db = self.0.writers.write().await?;
        stand_alone(&mut db, sheet.room, sheet.game).await?;
        db.commit().await
    }
}
