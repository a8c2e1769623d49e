//! Deleting, so that no trace stays in the file.

use std::collections::HashMap;

use sqlx::{Connection, SqliteConnection};

use super::{Store, StoreError};
use crate::model::{ChatId, GameId, Millis, ProfileId, RoomId};

/// `secure_delete` blanks a deleted row, but not the copies that it left in pages' spare space when
/// they were split. Emptying the table blanks all of its pages.
macro_rules! rebuild {
    ($table:literal) => {
        concat!(
            concat!("CREATE TEMP TABLE kept AS SELECT * FROM ", $table, ";"),
            concat!("DELETE FROM ", $table, ";"),
            concat!("INSERT INTO ", $table, " SELECT * FROM kept;"),
            "DROP TABLE kept;"
        )
    };
}

pub async fn snapshot(db: &mut SqliteConnection, room: RoomId) -> Result<(), StoreError> {
    each(db, room.0, &["DELETE FROM snapshots WHERE room = $1"]).await
}

/// With its link to a sheet, and whatever was on its way there.
pub async fn results(db: &mut SqliteConnection, room: RoomId, game: GameId) -> Result<(), StoreError> {
    let statements = [
        "DELETE FROM results WHERE room = $1 AND game = $2",
        "DELETE FROM outbox WHERE room = $1 AND game = $2",
        "DELETE FROM sheets WHERE room = $1 AND game = $2",
    ];
    for statement in statements {
        sqlx::query(statement).bind(room.0).bind(game.0).execute(&mut *db).await?;
    }
    Ok(())
}

/// Its games stay connected to their sheets, where they start new tabs.
pub async fn journal(db: &mut SqliteConnection, room: RoomId) -> Result<(), StoreError> {
    each(db, room.0, &["DELETE FROM results WHERE room = $1", "DELETE FROM outbox WHERE room = $1"]).await?;
    let rekey = sqlx::query("UPDATE sheets SET game_key = $2 || game WHERE room = $1").bind(room.0);
    rekey.bind(hex::encode(rand::random::<[u8; 16]>())).execute(&mut *db).await?;
    snapshot(db, room).await?;
    each(db, room.0, &["DELETE FROM journal WHERE room = $1", "DELETE FROM team_devices WHERE room = $1"]).await
}

pub async fn room(db: &mut SqliteConnection, room: RoomId) -> Result<(), StoreError> {
    journal(db, room).await?;
    let statements = [
        "DELETE FROM names WHERE room = $1",
        "DELETE FROM chat WHERE room = $1",
        "DELETE FROM sheets WHERE room = $1",
        "DELETE FROM duel_seats WHERE room = $1",
        "DELETE FROM duels WHERE room = $1",
        "DELETE FROM rooms WHERE id = $1",
    ];
    each(db, room.0, &statements).await
}

/// Its rooms go too, with their chat. A match stays, without the name, for as long as the opponent does.
pub async fn profile(db: &mut SqliteConnection, profile: ProfileId) -> Result<(), StoreError> {
    let rooms = sqlx::query_scalar("SELECT room FROM duel_seats WHERE profile = $1").bind(profile.0);
    for id in rooms.fetch_all(&mut *db).await? {
        room(db, RoomId(id)).await?;
    }
    let statements = [
        "DELETE FROM matches WHERE id IN (SELECT match_id FROM match_players WHERE profile = $1)
            AND NOT EXISTS (SELECT 1 FROM match_players WHERE match_id = matches.id AND profile <> $1)",
        "DELETE FROM match_players WHERE profile = $1",
        "UPDATE duels SET challenged = NULL WHERE challenged = $1",
        "DELETE FROM profiles WHERE id = $1",
    ];
    each(db, profile.0, &statements).await?;
    sqlx::raw_sql(rebuild!("profiles")).execute(&mut *db).await?;
    traces(db).await
}

/// Follows any deletion of names or chat.
pub async fn traces(db: &mut SqliteConnection) -> Result<(), StoreError> {
    sqlx::raw_sql(concat!(rebuild!("names"), rebuild!("chat"))).execute(db).await?;
    Ok(())
}

async fn each(db: &mut SqliteConnection, key: i64, statements: &[&'static str]) -> Result<(), StoreError> {
    for &statement in statements {
        sqlx::query(statement).bind(key).execute(&mut *db).await?;
    }
    Ok(())
}

impl Store {
    /// A room is unused if it has no player or team, or is a duel with no match under way.
    pub async fn rooms_idle_since(&self, any: Millis, unused: Millis) -> Result<Vec<RoomId>, StoreError> {
        let idle = sqlx::query_scalar(
            "SELECT id FROM rooms WHERE written_at < $1 OR written_at < $2 AND (
                 id IN (SELECT room FROM duels WHERE stage <> 'playing')
                 OR NOT EXISTS (SELECT 1 FROM results WHERE room = id) AND NOT EXISTS (
                     SELECT 1 FROM names WHERE room = id AND subject <> 'title' AND substr(subject, 1, 1) IN ('s', 't')))",
        );
        let idle = idle.bind(any.0).bind(unused.0);
        Ok(idle.fetch_all(&self.0.readers).await?.into_iter().map(RoomId).collect())
    }

    /// Deletes these rooms, and all chat from before that time. Gives the messages that went, by room.
    pub async fn expire(
        &self,
        rooms: &[RoomId],
        chat_before: Millis,
    ) -> Result<HashMap<RoomId, Vec<ChatId>>, StoreError> {
        let mut db = self.0.writer.lock().await;
        let mut transaction = db.begin_with("BEGIN IMMEDIATE").await?;
        let delete = sqlx::query_as("DELETE FROM chat WHERE at < $1 RETURNING room, message").bind(chat_before.0);
        let gone: Vec<(i64, String)> = delete.fetch_all(&mut *transaction).await?;
        if gone.is_empty() && rooms.is_empty() {
            return Ok(HashMap::new());
        }
        for &id in rooms {
            room(&mut transaction, id).await?;
        }
        traces(&mut transaction).await?;
        transaction.commit().await?;
        self.scrub_log(&mut db).await;
        let mut messages = HashMap::<_, Vec<_>>::new();
        gone.into_iter()
            .for_each(|(id, message)| messages.entry(RoomId(id)).or_default().extend(ChatId::parse(&message)));
        Ok(messages)
    }

    /// A room from a backup gets its full time again, however old the backup is.
    pub async fn count_as_used(&self, now: Millis) -> Result<(), StoreError> {
        let touch = sqlx::query("UPDATE rooms SET written_at = $1 WHERE NOT running").bind(now.0);
        touch.execute(&mut *self.0.writer.lock().await).await?;
        Ok(())
    }
}
