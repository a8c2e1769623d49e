//! Appending events and reading them back.
//!
//! The journal is sorted by room, so a commit for fifty rooms would rewrite fifty of SQLite's pages. So in SQLite,
//! small writes are appended to the table `recent`, and moved to the journal some thousands at a time.

use std::ops::RangeInclusive;

use super::schema::FORMAT;
use super::sql::{Db, row, sql};
use super::{StoreError, Write};
use crate::model::{GameId, RoomId, json};
use crate::room::Event;

/// `recent` is emptied after this many events, since loading a room scans all of it.
pub const FILE_AFTER: usize = 8192;

/// A write with this many events goes straight to the journal.
const LARGE_WRITE: usize = 16;

/// How many events one transaction erases.
const ERASED_AT_ONCE: i64 = 2000;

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
    let cleared = sql("SELECT last_seq FROM erasures WHERE room = $1 AND game = 0").bind(room.0);
    let seq = seq.max(cleared.count(&mut *db).await?);
    let list = sql("SELECT seq, format,
            CASE WHEN game IN (SELECT game FROM erasures WHERE room = $1) THEN $3 ELSE event END
        FROM journal WHERE room = $1 AND seq > $2
        UNION ALL SELECT seq, format, event FROM recent WHERE room = $1 AND seq > $2 ORDER BY seq");
    list.bind(room.0).bind(seq).bind(json(&Event::Erased).get()).all(db).await
}

/// Erases one game's events up to `last_seq`, or all of the room's. In a long journal, most are only listed in
/// `erasures`, from where [`Store::finish_erasing`](super::Store::finish_erasing) takes them.
pub async fn erase(db: &mut Db, room: RoomId, game: Option<GameId>, last_seq: i64) -> Result<(), StoreError> {
    erase_in(db, "recent", room, game, 0..=last_seq).await?;
    erase_some(db, room, game, last_seq).await
}

/// Erases the latest of those events, and lists the rest.
pub async fn erase_some(db: &mut Db, room: RoomId, game: Option<GameId>, last_seq: i64) -> Result<(), StoreError> {
    let left = last_seq - ERASED_AT_ONCE;
    erase_in(db, "journal", room, game, left + 1..=last_seq).await?;
    let keyed = |text: &'static str| sql(text).bind(room.0).bind(game.map_or(0, |game| game.0));
    keyed("DELETE FROM erasures WHERE room = $1 AND game = $2 AND last_seq <= $3").bind(last_seq).run(&mut *db).await?;
    let list = keyed(
        "INSERT INTO erasures (room, game, last_seq) SELECT $1, $2, $3
         WHERE EXISTS (SELECT 1 FROM journal WHERE room = $1 AND seq <= $3) ON CONFLICT DO NOTHING",
    );
    list.bind(left).run(db).await.map(drop)
}

/// A game's rows stay as placeholders, so that a gap in a journal always means damage.
async fn erase_in(
    db: &mut Db,
    table: &str,
    room: RoomId,
    game: Option<GameId>,
    seqs: RangeInclusive<i64>,
) -> Result<(), StoreError> {
    let within = |text: String| sql(text).bind(room.0).bind(*seqs.start()).bind(*seqs.end());
    let rows = "WHERE room = $1 AND seq BETWEEN $2 AND $3";
    let statement = match game {
        Some(game) => within(format!("UPDATE {table} SET event = $5, game = NULL {rows} AND game = $4"))
            .bind(game.0)
            .bind(json(&Event::Erased).get()),
        None => within(format!("DELETE FROM {table} {rows}")),
    };
    statement.run(db).await.map(drop)
}
