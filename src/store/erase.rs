//! Deleting, so that no trace stays in the file.

use std::collections::HashMap;

use super::sql::{Db, sql};
use super::{ServiceTables, Store, StoreError, journal, sheet_links};
use crate::model::{ChatId, GameId, Millis, RoomId};
use crate::wire::NodeId;

pub async fn snapshot(db: &mut Db, room: RoomId) -> Result<(), StoreError> {
    each(db, room.0, &["DELETE FROM snapshots WHERE room = $1"]).await
}

/// Erases a game's events and results, its link to a sheet, and whatever was queued for that sheet.
pub async fn game(db: &mut Db, room: RoomId, game: GameId) -> Result<(), StoreError> {
    journal::blank(db, room, game).await?;
    let statements = [
        "DELETE FROM results WHERE room = $1 AND game = $2",
        "DELETE FROM outbox WHERE room = $1 AND game = $2",
        "DELETE FROM sheets WHERE room = $1 AND game = $2",
    ];
    for statement in statements {
        sql(statement).bind(room.0).bind(game.0).run(&mut *db).await?;
    }
    Ok(())
}

/// Erases a room's events and results. Its games stay connected to their sheets, where they start new tabs.
pub async fn journal(db: &mut Db, room: RoomId) -> Result<(), StoreError> {
    each(db, room.0, &["DELETE FROM results WHERE room = $1", "DELETE FROM outbox WHERE room = $1"]).await?;
    let rekey = sql("UPDATE sheets SET game_key = $2 || game, continued_in = NULL WHERE room = $1").bind(room.0);
    rekey.bind(sheet_links::new_key()).run(&mut *db).await?;
    snapshot(db, room).await?;
    journal::erase(db, room).await?;
    each(db, room.0, &["DELETE FROM team_devices WHERE room = $1"]).await
}

pub async fn room(db: &mut Db, room: RoomId, service: &ServiceTables) -> Result<(), StoreError> {
    journal(db, room).await?;
    each(db, room.0, service.erase_room).await?;
    let statements = [
        "DELETE FROM names WHERE room = $1",
        "DELETE FROM chat WHERE room = $1",
        "DELETE FROM sheets WHERE room = $1",
        "DELETE FROM room_keys WHERE room = $1",
        "DELETE FROM rooms WHERE id = $1",
    ];
    each(db, room.0, &statements).await
}

/// Call this after deleting any names or chat.
pub async fn traces(db: &mut Db) -> Result<(), StoreError> {
    rebuild(db, "names").await?;
    rebuild(db, "chat").await
}

/// Rewrites a table in SQLite. `secure_delete` blanks a deleted row, but not the old copies left behind when pages were
/// split. Emptying the table blanks all of its pages.
pub async fn rebuild(db: &mut Db, table: &str) -> Result<(), StoreError> {
    if !db.is_sqlite() {
        return Ok(());
    }
    db.script(format!(
        "CREATE TEMP TABLE kept AS SELECT * FROM {table}; DELETE FROM {table};
         INSERT INTO {table} SELECT * FROM kept; DROP TABLE kept"
    ))
    .await
}

pub async fn each(db: &mut Db, key: i64, statements: &[&'static str]) -> Result<(), StoreError> {
    for &statement in statements {
        sql(statement).bind(key).run(&mut *db).await?;
    }
    Ok(())
}

impl Store {
    /// Rooms last written before `any`, and unused ones last written before `unused`, unless another node owns them. A
    /// room is unused if it has no player, team or result and at most one game, or if its service says so.
    pub async fn rooms_idle_since(&self, any: Millis, unused: Millis, me: NodeId) -> Result<Vec<RoomId>, StoreError> {
        let idle = sql(format!(
            "SELECT id FROM rooms WHERE (coalesce(owner, $3) = $3 OR owner NOT IN ({}))
             AND (written_at < $1 OR written_at < $2 AND (
                 id IN ({})
                 OR NOT EXISTS (SELECT 1 FROM results WHERE room = id) AND NOT EXISTS (
                     SELECT 1 FROM names WHERE room = id AND subject <> 'title' AND substr(subject, 1, 1) IN ('s', 't'))
                 AND (SELECT count(*) FROM names WHERE room = id AND substr(subject, 1, 1) = 'g') <= 1))",
            self.live("id"),
            self.service().unused_rooms
        ));
        let idle = idle.bind(any.0).bind(unused.0).bind(me.0);
        Ok(idle.column(&self.0.readers).await?.into_iter().map(RoomId).collect())
    }

    /// Deletes these rooms, and all chat from before that time. Gives the messages that went, by room.
    pub async fn expire(
        &self,
        rooms: &[RoomId],
        chat_before: Millis,
    ) -> Result<HashMap<RoomId, Vec<ChatId>>, StoreError> {
        let mut db = self.0.writers.write().await?;
        let delete = sql("DELETE FROM chat WHERE at < $1 RETURNING room, message").bind(chat_before.0);
        let gone: Vec<(i64, String)> = delete.all(&mut db).await?;
        if gone.is_empty() && rooms.is_empty() {
            return Ok(HashMap::new());
        }
        for &id in rooms {
            room(&mut db, id, self.service()).await?;
        }
        traces(&mut db).await?;
        db.commit().await?;
        self.scrub_log().await;
        let mut messages = HashMap::<_, Vec<_>>::new();
        gone.into_iter()
            .for_each(|(id, message)| messages.entry(RoomId(id)).or_default().extend(ChatId::parse(&message)));
        Ok(messages)
    }

    /// Restarts the time until rooms expire, so that those from an old backup are not deleted at once.
    pub async fn count_as_used(&self, now: Millis) -> Result<(), StoreError> {
        let touch = sql("UPDATE rooms SET written_at = $1 WHERE NOT running").bind(now.0);
        touch.run(&self.0.writers).await?;
        Ok(())
    }
}
