//! Connections and transactions.

use std::borrow::Cow;
use std::time::Duration;

use sqlx::{AssertSqlSafe, PgPool, Postgres, Sqlite, SqlitePool, Transaction};

use super::{Sql, Value, patiently};
use crate::store::StoreError;

/// Rows in one statement. With only a few sizes, each statement is prepared once and reused.
const BATCH_SIZES: [usize; 8] = [128, 64, 32, 16, 8, 4, 2, 1];

pub enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// A transaction. Dropping it rolls it back.
pub enum Db {
    Sqlite(Transaction<'static, Sqlite>),
    Postgres(Transaction<'static, Postgres>),
}

impl Pool {
    pub fn is_sqlite(&self) -> bool {
        matches!(self, Self::Sqlite(_))
    }

    pub async fn write(&self) -> Result<Db, StoreError> {
        self.begin("BEGIN IMMEDIATE", "BEGIN").await
    }

    /// A read-only transaction, which sees the database as it was at one moment.
    pub async fn read(&self) -> Result<Db, StoreError> {
        self.begin("BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(pool) => pool.close().await,
            Self::Postgres(pool) => drop(tokio::time::timeout(Duration::from_secs(1), pool.close()).await),
        }
    }

    async fn begin(&self, sqlite: &'static str, postgres: &'static str) -> Result<Db, StoreError> {
        Ok(match self {
            Self::Sqlite(pool) => Db::Sqlite(pool.begin_with(sqlite).await?),
            Self::Postgres(pool) => Db::Postgres(patiently(pool.begin_with(postgres)).await?),
        })
    }
}

impl Db {
    pub fn is_sqlite(&self) -> bool {
        matches!(self, Self::Sqlite(_))
    }

    pub async fn commit(self) -> Result<(), StoreError> {
        match self {
            Self::Sqlite(db) => Ok(db.commit().await?),
            Self::Postgres(db) => Ok(patiently(db.commit()).await?),
        }
    }

    /// Runs several statements, with no parameters and no time limit.
    pub async fn script(&mut self, text: impl Into<Cow<'static, str>>) -> Result<(), StoreError> {
        let script = sqlx::raw_sql(AssertSqlSafe(text.into()));
        match self {
            Self::Sqlite(db) => Ok(script.execute(&mut **db).await.map(drop)?),
            Self::Postgres(db) => Ok(script.execute(&mut **db).await.map(drop)?),
        }
    }

    /// Runs `{before} VALUES (…), (…) {after}` over all the rows, and gives how many it changed.
    pub async fn run_for_all<R>(&mut self, before: &str, rows: Vec<R>, after: &str) -> Result<u64, StoreError>
    where
        R: IntoIterator<Item = Value>,
    {
        let (mut rows, mut changed) = (rows.into_iter(), 0);
        while let Some(size) = BATCH_SIZES.into_iter().find(|size| *size <= rows.len()) {
            let (mut text, mut values) = (format!("{before} VALUES "), vec![]);
            for row in rows.by_ref().take(size) {
                let first = values.len();
                values.extend(row);
                for index in first..values.len() {
                    text.push_str(if index == first { "(" } else { "," });
                    // SQLite gets plain `?`, since it looks up each numbered parameter by a linear search.
                    if self.is_sqlite() { text.push('?') } else { text.push_str(&format!("${}", index + 1)) }
                }
                text.push_str("),");
            }
            text.pop();
            changed += Sql { text: format!("{text} {after}").into(), values }.run(&mut *self).await?;
        }
        Ok(changed)
    }
}
