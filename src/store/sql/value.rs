//! What goes into a statement, and the rows that come out.

use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{ColumnIndex, Decode, Postgres, Sqlite, Type};

use crate::store::StoreError;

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
