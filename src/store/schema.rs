//! The tables, and the format version that says which of them a file has.

use sqlx::{Connection, SqliteConnection};

use super::StoreError;

/// Each entry takes a file from the format before it to the next. Never edit a released one.
const MIGRATIONS: &[&str] = &[include_str!("format_1.sql")];

pub const FORMAT: i64 = MIGRATIONS.len() as i64;

/// The format of the file, 0 if it is empty. Reads only, so a refused file stays as it was.
pub async fn format_of(db: &mut SqliteConnection) -> Result<i64, StoreError> {
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_master WHERE type = 'table'").fetch_all(&mut *db).await?;
    if tables.is_empty() {
        return Ok(0);
    }
    if !tables.iter().any(|table| table == "parlour_format") {
        return Err(StoreError::Foreign);
    }
    match sqlx::query_scalar("SELECT version FROM parlour_format").fetch_one(db).await? {
        found if found > FORMAT => Err(StoreError::Newer { found }),
        found => Ok(found),
    }
}

/// Reads every page, and says what is wrong with the first that is damaged.
pub async fn check_pages(db: &mut SqliteConnection) -> Result<(), StoreError> {
    let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(db).await?;
    if verdict == "ok" {
        Ok(())
    } else {
        Err(StoreError::Damaged(verdict.lines().last().unwrap_or_default().to_owned()))
    }
}

pub async fn migrate(db: &mut SqliteConnection, from: i64) -> Result<(), StoreError> {
    for (version, &script) in (1..).zip(MIGRATIONS).filter(|(version, _)| *version > from) {
        let mut transaction = db.begin().await?;
        sqlx::raw_sql(script).execute(&mut *transaction).await?;
        sqlx::query("UPDATE parlour_format SET version = $1").bind::<i64>(version).execute(&mut *transaction).await?;
        transaction.commit().await?;
    }
    Ok(())
}

/// Puts SQLite's two verdicts on a bad file in our own words.
pub fn name_damage(error: StoreError) -> StoreError {
    let StoreError::Database(sqlx::Error::Database(cause)) = &error else { return error };
    match cause.code().as_deref() {
        Some("11") => StoreError::Damaged("some of its pages are missing or unreadable".to_owned()),
        Some("26") => StoreError::Foreign,
        _ => error,
    }
}
