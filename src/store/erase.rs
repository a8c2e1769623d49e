//! Deleting, so that no trace stays in the file.

use sqlx::SqliteConnection;

use super::StoreError;
use crate::model::{ProfileId, RoomId};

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

pub async fn journal(db: &mut SqliteConnection, room: RoomId) -> Result<(), StoreError> {
    snapshot(db, room).await?;
    each(db, room.0, &["DELETE FROM journal WHERE room = $1", "DELETE FROM team_devices WHERE room = $1"]).await
}

pub async fn room(db: &mut SqliteConnection, room: RoomId) -> Result<(), StoreError> {
    journal(db, room).await?;
    let statements = [
        "DELETE FROM names WHERE room = $1",
        "DELETE FROM chat WHERE room = $1",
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
