//! Appending events and reading them back.
//!
//! The journal is sorted by room, so a commit for fifty rooms would rewrite fifty of SQLite's pages. So in SQLite,
//! small writes are appended to the table `recent`, and moved to the journal some thousands at a time.

use super::schema::FORMAT;
use super::sql::{Db, row, sql};
use super::{StoreError, Write};
use crate::model::{GameId, RoomId, json};
use crate::room::Event;

/// `recent` is emptied after this many events, since loading a room scans all of it.
pub const FILE_AFTER: usize = 8192;

/// A write with this many events goes straight to the journal.
const LARGE_WRITE: usize = 16;

pub async fn append(db: &mut Db, writes: &[&Write]) -> Result<(), StoreError> {
    let (mut filed, mut recent) = (vec![], vec![]);
    for Write { claim, changes, .. } in writes {
        let rows = if db.is_sqlite() && changes.events.len() < LARGE_WRITE { &mut recent } else { &mut filed };
        for (seq, (at, event)) in (claim.head + 1..).zip(&changes.events) {
            let text = serde_json::to_string(event).expect("an event is JSON");
            rows.push(row![claim.room.0, seq, at.0, FORMAT, event.game().map(|game| game.0), text]);
        }
    }
    db.run_for_all("INSERT INTO journal (room, seq, at, format, game, event)", filed, "").await?;
    db.run_for_all("INSERT INTO recent (room, seq, at, format, game, event)", recent, "").await.map(drop)
}

pub async fn file(db: &mut Db) -> Result<(), StoreError> {
    if db.is_sqlite() {
        sql("INSERT INTO journal (room, seq, at, format, game, event)
            SELECT room, seq, at, format, game, event FROM recent ORDER BY room, seq")
        .run(&mut *db)
        .await?;
        sql("DELETE FROM recent").run(db).await?;
    }
    Ok(())
}

/// The sequence number, format and text of each event after `seq`, in order.
pub async fn after(db: &mut Db, room: RoomId, seq: i64) -> Result<Vec<(i64, i64, String)>, StoreError> {
    let list = sql("SELECT seq, format, event FROM journal WHERE room = $1 AND seq > $2
        UNION ALL SELECT seq, format, event FROM recent WHERE room = $1 AND seq > $2 ORDER BY seq");
    list.bind(room.0).bind(seq).all(db).await
}

/// Erases a game's events. Their rows stay as placeholders, so that a gap in a journal always means damage.
pub async fn blank(db: &mut Db, room: RoomId, game: GameId) -> Result<(), StoreError> {
    file(db).await?;
    let blank = sql("UPDATE journal SET event = $3, game = NULL WHERE room = $1 AND game = $2");
    blank.bind(room.0).bind(game.0).bind(json(&Event::Erased).get()).run(db).await.map(drop)
}

pub async fn erase(db: &mut Db, room: RoomId) -> Result<(), StoreError> {
    file(db).await?;
    sql("DELETE FROM journal WHERE room = $1").bind(room.0).run(db).await.map(drop)
}
