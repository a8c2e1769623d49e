//! Copying a SQLite database into PostgreSQL.

use futures_util::{StreamExt, TryStreamExt};
use sqlx::AssertSqlSafe;

use super::sql::{Db, Row, Value, sql};
use super::{Store, StoreError, schema, words};

const ROWS_AT_ONCE: usize = 128;

impl Store {
    /// Copies every row or none into an empty database, and gives how many there were.
    pub async fn transfer_to(&self, target: &Self) -> Result<u64, StoreError> {
        let (Db::Sqlite(mut from), mut to) = (self.0.readers.read().await?, target.0.writers.write().await?) else {
            return Err(StoreError::Foreign);
        };
        to.script("SET LOCAL idle_in_transaction_session_timeout = 0").await?;
        if sql("SELECT (SELECT count(*) FROM rooms) + (SELECT count(*) FROM profiles)").count(&mut to).await? > 0 {
            return Err(StoreError::NotEmpty);
        }
        let mut copied = 0;
        for table in schema::tables(&mut to).await?.into_iter().filter(|table| table != "parlour_format") {
            let types = sql("SELECT data_type::text FROM information_schema.columns
                WHERE table_schema = current_schema() AND table_name = $1 ORDER BY ordinal_position");
            let types: Vec<String> = types.bind(table.as_str()).column(&mut to).await?;
            let insert = format!("INSERT INTO {}", if table == "recent" { "journal" } else { &table });
            let rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *from);
            let mut batches = rows.map_ok(Row::Sqlite).chunks(ROWS_AT_ONCE);
            while let Some(batch) = batches.next().await {
                let rows = batch.into_iter().map(|row| values(&row?, &types)).collect::<Result<_, _>>()?;
                copied += to.run_for_all(&insert, rows, "").await?;
            }
        }
        words::compact(&mut to).await?;
        to.commit().await.map(|()| copied)
    }
}

fn values(row: &Row, types: &[String]) -> Result<Vec<Value>, StoreError> {
    let read = |(index, kind): (usize, &String)| match kind.as_str() {
        "bigint" => row.get::<Option<i64>>(index).map(Value::from),
        "boolean" => row.get::<bool>(index).map(Value::from),
        "double precision" => row.get::<f64>(index).map(Value::from),
        _ => row.get::<Option<String>>(index).map(Value::from),
    };
    types.iter().enumerate().map(read).collect()
}
