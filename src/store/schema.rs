//! The tables, and the format version that says which of them a database has.

use super::StoreError;
use super::sql::{Db, sql};

/// Each entry takes a database from the format before it to the next. Never edit a released one. They are written for
/// SQLite, and must also run on PostgreSQL once `WITHOUT ROWID` is removed.
const MIGRATIONS: &[&str] = &[include_str!("format_1.sql"), include_str!("format_2.sql"), include_str!("format_3.sql")];

pub const FORMAT: i64 = MIGRATIONS.len() as i64;

pub async fn tables(db: &mut Db) -> Result<Vec<String>, StoreError> {
    let list = match db {
        Db::Sqlite(_) => "SELECT name FROM sqlite_master WHERE type = 'table'",
        Db::Postgres(_) => "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()",
    };
    sql(list).column(db).await
}

/// The database's format, or 0 if it is empty. This only reads, so a database that is refused stays unchanged.
pub async fn format_of(db: &mut Db) -> Result<i64, StoreError> {
    let tables = tables(db).await?;
    if tables.is_empty() {
        return Ok(0);
    }
    if !tables.iter().any(|table| table == "parlour_format") {
        return Err(StoreError::Foreign);
    }
    match sql("SELECT version FROM parlour_format").count(db).await? {
        found if found > FORMAT => Err(StoreError::Newer { found }),
        found => Ok(found),
    }
}

/// All the steps, or none.
pub async fn migrate(mut db: Db) -> Result<(), StoreError> {
    if !db.is_sqlite() {
        // Nodes that start together take turns.
        db.script("SELECT pg_advisory_xact_lock(hashtext('parlour'), 0)").await?;
    }
    let from = format_of(&mut db).await?;
    for (version, &script) in (1_i64..).zip(MIGRATIONS).filter(|(version, _)| *version > from) {
        db.script(if db.is_sqlite() { script.to_owned() } else { script.replace(" WITHOUT ROWID", "") }).await?;
        sql("UPDATE parlour_format SET version = $1").bind(version).run(&mut db).await?;
    }
    db.commit().await
}
