//! One way to run a statement on either database.
//!
//! sqlx's own `Any` driver cannot read SQLite's booleans, and takes no options beyond a URL.

mod pool;
mod value;

use std::borrow::Cow;
use std::time::Duration;

use sqlx::postgres::PgRow;
use sqlx::query::Query;
use sqlx::sqlite::SqliteRow;
use sqlx::{
    AssertSqlSafe, Database, Encode, FromRow, PgConnection, PgPool, Postgres, Sqlite, SqliteConnection, SqlitePool,
    Type,
};

use super::StoreError;
pub use pool::{Db, Pool};
use value::Cell;
pub use value::{Row, Value};

/// A PostgreSQL server that is silent for this long counts as gone.
const PATIENCE: Duration = Duration::from_secs(10);

macro_rules! row {
    ($($value:expr),* $(,)?) => { [$($crate::store::sql::Value::from($value)),*] };
}
pub(super) use row;

/// Where a statement runs.
pub enum On<'a> {
    SqlitePool(&'a SqlitePool),
    Sqlite(&'a mut SqliteConnection),
    PostgresPool(&'a PgPool),
    Postgres(&'a mut PgConnection),
}

impl<'a> From<&'a Pool> for On<'a> {
    fn from(pool: &'a Pool) -> Self {
        match pool {
            Pool::Sqlite(pool) => Self::SqlitePool(pool),
            Pool::Postgres(pool) => Self::PostgresPool(pool),
        }
    }
}

impl<'a> From<&'a mut Db> for On<'a> {
    fn from(db: &'a mut Db) -> Self {
        match db {
            Db::Sqlite(db) => Self::Sqlite(db),
            Db::Postgres(db) => Self::Postgres(db),
        }
    }
}

pub struct Sql {
    text: Cow<'static, str>,
    values: Vec<Value>,
}

/// The text is always the program's own. Anything else goes in through [`Sql::bind`].
pub fn sql(text: impl Into<Cow<'static, str>>) -> Sql {
    Sql { text: text.into(), values: vec![] }
}

impl Sql {
    pub fn bind(mut self, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self
    }

    /// Gives how many rows it changed.
    pub async fn run(self, on: impl Into<On<'_>>) -> Result<u64, StoreError> {
        Ok(match on.into() {
            On::SqlitePool(pool) => self.query::<Sqlite>().execute(pool).await?.rows_affected(),
            On::Sqlite(db) => self.query::<Sqlite>().execute(db).await?.rows_affected(),
            On::PostgresPool(pool) => patiently(self.query::<Postgres>().execute(pool)).await?.rows_affected(),
            On::Postgres(db) => patiently(self.query::<Postgres>().execute(db)).await?.rows_affected(),
        })
    }

    /// Fetches every row, so that a statement which writes runs to its end and reports a failed commit.
    pub async fn rows(self, on: impl Into<On<'_>>) -> Result<Vec<Row>, StoreError> {
        let sqlite = |rows: Vec<_>| rows.into_iter().map(Row::Sqlite).collect();
        let postgres = |rows: Vec<_>| rows.into_iter().map(Row::Postgres).collect();
        Ok(match on.into() {
            On::SqlitePool(pool) => sqlite(self.query::<Sqlite>().fetch_all(pool).await?),
            On::Sqlite(db) => sqlite(self.query::<Sqlite>().fetch_all(db).await?),
            On::PostgresPool(pool) => postgres(patiently(self.query::<Postgres>().fetch_all(pool)).await?),
            On::Postgres(db) => postgres(patiently(self.query::<Postgres>().fetch_all(db)).await?),
        })
    }

    /// Each row as a tuple.
    pub async fn all<T>(self, on: impl Into<On<'_>>) -> Result<Vec<T>, StoreError>
    where
        T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow>,
    {
        let read = |row: Row| match row {
            Row::Sqlite(row) => T::from_row(&row),
            Row::Postgres(row) => T::from_row(&row),
        };
        Ok(self.rows(on).await?.into_iter().map(read).collect::<Result<_, _>>()?)
    }

    /// The first column of each row.
    pub async fn column<T: Cell>(self, on: impl Into<On<'_>>) -> Result<Vec<T>, StoreError> {
        self.rows(on).await?.iter().map(|row| row.get(0)).collect()
    }

    pub async fn count(self, on: impl Into<On<'_>>) -> Result<i64, StoreError> {
        Ok(self.column(on).await?.pop().unwrap_or(0))
    }

    fn query<D: Database>(self) -> Query<'static, D, D::Arguments>
    where
        Option<i64>: Encode<'static, D> + Type<D>,
        Option<String>: Encode<'static, D> + Type<D>,
        f64: Encode<'static, D> + Type<D>,
        bool: Encode<'static, D> + Type<D>,
    {
        self.values.into_iter().fold(sqlx::query(AssertSqlSafe(self.text)), |query, value| match value {
            Value::Integer(value) => query.bind(value),
            Value::Real(value) => query.bind(value),
            Value::Bool(value) => query.bind(value),
            Value::Text(value) => query.bind(value),
        })
    }
}

async fn patiently<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    let silence = |_| sqlx::Error::Io(std::io::ErrorKind::TimedOut.into());
    tokio::time::timeout(PATIENCE, work).await.map_err(silence)?
}
