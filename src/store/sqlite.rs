//! What only a SQLite file needs: checking it, copying it, and emptying its write-ahead log.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use sqlx::ConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};

use super::sql::{Pool, sql};
use super::{Store, StoreError, schema};

/// How long a write waits for another program's, such as `parlour reset-passphrase`.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
const LOG_RETRY: Duration = Duration::from_millis(50);
const LOG_TRIES: usize = 100;

impl Store {
    pub async fn open(file: &Path) -> Result<Self, StoreError> {
        let options = SqliteConnectOptions::new()
            .filename(file)
            .create_if_missing(true)
            .busy_timeout(BUSY_TIMEOUT)
            .synchronous(SqliteSynchronous::Full)
            // On macOS an ordinary sync stops at the drive's cache, which a power cut empties.
            .pragma("fullfsync", "ON")
            .pragma("secure_delete", "ON")
            .pragma("temp_store", "MEMORY")
            .disable_statement_logging();
        let pool = |connections, options| {
            SqlitePoolOptions::new()
                .max_connections(connections)
                .test_before_acquire(false)
                .acquire_slow_threshold(Duration::MAX)
                .idle_timeout(None)
                .max_lifetime(None)
                .connect_lazy_with(options)
        };
        if file.exists() {
            // Inspect the file read-only first, so that one that is refused stays unchanged.
            let inspector = Pool::Sqlite(pool(1, options.clone().read_only(true)));
            let verdict = inspect(&inspector).await;
            inspector.close().await;
            verdict.map_err(name_damage)?;
        }
        let writer = pool(1, options.clone());
        let store = Self::new(
            Pool::Sqlite(writer.clone()),
            Pool::Sqlite(pool(2, options.read_only(true))),
            Pool::Sqlite(writer),
        );
        sql("PRAGMA journal_mode = WAL").run(&store.0.writers).await?;
        schema::migrate(store.0.writers.write().await?).await?;
        Ok(store)
    }

    /// Writes a consistent copy to a new file. Servers that use this one need not stop.
    pub async fn copy_to(&self, file: &Path) -> Result<(), StoreError> {
        sql("VACUUM INTO $1").bind(&*file.to_string_lossy()).run(&self.0.readers).await.map(drop)
    }

    /// If a reader, such as a backup, keeps the log in use for seconds, this gives up. Each heartbeat then tries again.
    pub async fn truncate_log_when_free(&self) {
        for _ in 0..LOG_TRIES {
            if !self.truncate_log().await {
                return;
            }
            tokio::time::sleep(LOG_RETRY).await;
        }
    }

    /// Empties the write-ahead log if it may hold erased rows. Returns whether a reader was in the way.
    pub(super) async fn truncate_log(&self) -> bool {
        let _turn = self.0.erasing.lock().await;
        if !self.0.log_holds_erased.swap(false, Relaxed) {
            return false;
        }
        // Nothing else is written while this waits for readers, so it waits only briefly.
        let busy = sql(format!(
            "PRAGMA busy_timeout = 10; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = {}",
            BUSY_TIMEOUT.as_millis()
        ));
        let busy = busy.column::<i64>(&self.0.writers).await.map(|rows| rows[1]);
        self.0.log_holds_erased.fetch_or(!matches!(busy, Ok(0)), Relaxed);
        matches!(busy, Ok(1))
    }
}

/// Reads every page, and says what is wrong with the first that is damaged.
async fn inspect(file: &Pool) -> Result<(), StoreError> {
    let mut db = file.read().await?;
    schema::format_of(&mut db).await?;
    match sql("PRAGMA quick_check(1)").column::<String>(&mut db).await?.concat().lines().last() {
        Some("ok") => Ok(()),
        verdict => Err(StoreError::Damaged(verdict.unwrap_or_default().to_owned())),
    }
}

/// Turns SQLite's errors for a corrupt file, and for one that is not a database, into our own.
fn name_damage(error: StoreError) -> StoreError {
    let StoreError::Database(sqlx::Error::Database(cause)) = &error else { return error };
    match cause.code().as_deref() {
        Some("11") => StoreError::Damaged("some of its pages are missing or unreadable".to_owned()),
        Some("26") => StoreError::Foreign,
        _ => error,
    }
}
