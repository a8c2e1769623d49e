//! One way to run a statement on either database.
//!
//! sqlx's own `Any` driver cannot read SQLite's booleans, and takes no options beyond a URL.

use std::borrow::Cow;
use std::time::Duration;

use sqlx::postgres::PgRow;
use sqlx::query::Query;
use sqlx::sqlite::SqliteRow;
use sqlx::{
    AssertSqlSafe, ColumnIndex, Database, Decode, Encode, FromRow, PgConnection, PgPool, Postgres, Sqlite,
    SqliteConnection, SqlitePool, Transaction, Type,
};

use super::StoreError;

/// A PostgreSQL server that is silent for this long counts as gone.
const PATIENCE: Duration = Duration::from_secs(10);
/// Rows in one statement. Using only a few sizes keeps each prepared.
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

    /// All that is read in it is from one moment.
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

    /// Several statements, with no values, for as long as they take.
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
                    // SQLite finds a numbered parameter by searching through all of them.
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

/// PostgreSQL needs to know the type even of a null.
#[derive(Debug, Clone)]
pub enum Value {
    Integer(Option<i64>),
    Real(f64),
    Bool(bool),
    Text(Option<String>),
}

macro_rules! values {
    ($($type:ty: |$value:ident| $made:expr,)*) => {$(
        impl From<$type> for Value {
            fn from($value: $type) -> Self {
                $made
            }
        }
    )*};
}

values! {
    i64: |value| Self::Integer(Some(value)),
    u32: |value| Self::Integer(Some(value.into())),
    Option<i64>: |value| Self::Integer(value),
    Option<u32>: |value| Self::Integer(value.map(i64::from)),
    f64: |value| Self::Real(value),
    bool: |value| Self::Bool(value),
    &str: |value| Some(value.to_owned()).into(),
    String: |value| Some(value).into(),
    // PostgreSQL refuses a zero byte, and would fail every room in the same commit.
    Option<String>: |value| Self::Text(value.map(|text| if text.contains('\0') { text.replace('\0', "\u{fffd}") } else { text })),
}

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

    /// Every row is fetched, so that a statement which writes runs to its end, where a failed commit shows.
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

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

/// A type that both databases can give.
pub trait Cell: for<'r> Decode<'r, Sqlite> + Type<Sqlite> + for<'r> Decode<'r, Postgres> + Type<Postgres> {}
impl<T: for<'r> Decode<'r, Sqlite> + Type<Sqlite> + for<'r> Decode<'r, Postgres> + Type<Postgres>> Cell for T {}

impl Row {
    pub fn get<T: Cell>(&self, column: impl ColumnIndex<SqliteRow> + ColumnIndex<PgRow>) -> Result<T, StoreError> {
        Ok(match self {
            Self::Sqlite(row) => sqlx::Row::try_get(row, column)?,
            Self::Postgres(row) => sqlx::Row::try_get(row, column)?,
        })
    }

    /// A count or a number, which both databases keep in 64 bits.
    pub fn number(&self, column: &str) -> Result<u32, StoreError> {
        let stored: i64 = self.get(column)?;
        stored.try_into().map_err(|_| StoreError::Damaged(format!("{column} is {stored}")))
    }

    pub fn json<T: serde::de::DeserializeOwned>(&self, column: &str) -> Result<T, StoreError> {
        serde_json::from_str(&self.get::<String>(column)?)
            .map_err(|error| StoreError::Damaged(format!("{column}: {error}")))
    }
}

async fn patiently<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    let silence = |_| sqlx::Error::Io(std::io::ErrorKind::TimedOut.into());
    tokio::time::timeout(PATIENCE, work).await.map_err(silence)?
}
