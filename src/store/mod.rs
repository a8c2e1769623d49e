//! SQLite: the journal, snapshots and names of every room, and duel players' profiles and matches.

mod committer;
mod duels;
mod erase;
mod matches;
mod outbox;
mod profiles;
mod results;
mod rooms;
mod schema;
#[cfg(test)]
mod tests;
mod write;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection, SqlitePool};
use tokio::sync::{Mutex, Notify};

use crate::model::{Millis, Refusal};
pub use committer::{Committer, Receipt};
pub use matches::PastMatch;
pub use outbox::{Queued, Sheet};
pub use profiles::Profile;
pub use results::Which;
pub use rooms::{Hashes, Loaded, NewRoom, Purpose};
pub use write::{Changes, Claim, Write};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Database(#[from] sqlx::Error),
    #[error("it is in format {found}, from a newer Parlour; this one reads up to format {}", schema::FORMAT)]
    Newer { found: i64 },
    #[error("it is not a Parlour data file")]
    Foreign,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("This server is full: the limit is {0} rooms.")]
    Full(usize),
    #[error("the room has been loaded elsewhere")]
    Stale,
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        if let StoreError::Full(_) = error {
            return Self::limit(error.to_string());
        }
        tracing::error!(%error, "the store failed");
        Self::unavailable("The server cannot use its data just now. Try again.")
    }
}

/// One run of one server.
#[derive(Debug, Clone, Copy)]
struct NodeId(i64);

#[derive(Clone)]
pub struct Store(Arc<Inner>);

struct Inner {
    node: NodeId,
    writer: Mutex<SqliteConnection>,
    readers: SqlitePool,
    /// Set while erased rows may still stand in the write-ahead log.
    log_holds_erased: AtomicBool,
    /// Woken when the outbox may have something new.
    posted: Notify,
}

impl Store {
    pub async fn open(file: &Path) -> Result<Self, StoreError> {
        let options = SqliteConnectOptions::new()
            .filename(file)
            .create_if_missing(true)
            .synchronous(SqliteSynchronous::Full)
            .pragma("secure_delete", "ON")
            .pragma("temp_store", "MEMORY")
            .disable_statement_logging();
        if file.exists() {
            // Looked at first by a connection that cannot change it, so that a refused file stays as it was.
            let inspect = async {
                let mut reader = options.clone().read_only(true).connect().await?;
                schema::format_of(&mut reader).await?;
                schema::check_pages(&mut reader).await?;
                Ok(reader.close().await?)
            };
            inspect.await.map_err(schema::name_damage)?;
        }
        let mut writer = options.connect().await?;
        let format = schema::format_of(&mut writer).await?;
        sqlx::query("PRAGMA journal_mode = WAL").execute(&mut writer).await?;
        schema::migrate(&mut writer, format).await?;
        Ok(Self(Arc::new(Inner {
            node: NodeId(rand::random()),
            writer: Mutex::new(writer),
            readers: SqlitePoolOptions::new()
                .max_connections(2)
                .test_before_acquire(false)
                .connect_lazy_with(options.read_only(true)),
            // The last run may have been killed between erasing and truncating.
            log_holds_erased: AtomicBool::new(true),
            posted: Notify::new(),
        })))
    }

    /// Stores the writes in one transaction, and says of each whether its claim was still good.
    pub async fn commit(&self, writes: &[Write]) -> Result<Vec<bool>, StoreError> {
        let mut db = self.0.writer.lock().await;
        let mut transaction = db.begin_with("BEGIN IMMEDIATE").await?;
        let mut accepted = Vec::with_capacity(writes.len());
        for write in writes {
            accepted.push(write.execute(&mut transaction, self.0.node).await?);
        }
        transaction.commit().await?;
        if writes.iter().any(|write| !write.changes.records.is_empty()) {
            self.0.posted.notify_one();
        }
        if writes.iter().any(|write| write.changes.erases()) {
            self.scrub_log(&mut db).await;
        }
        Ok(accepted)
    }

    /// Writes a consistent copy to a new file. Servers that use this one need not stop.
    pub async fn copy_to(&self, file: &Path) -> Result<(), StoreError> {
        sqlx::query("VACUUM INTO $1").bind(file.to_string_lossy()).execute(&self.0.readers).await?;
        Ok(())
    }

    /// Notes that this node was running at `now`. With no game running, the disk may sleep.
    pub async fn heartbeat(&self, now: Millis) -> Result<(), StoreError> {
        let mut db = self.0.writer.lock().await;
        let beat = "INSERT INTO nodes SELECT $1, $2 WHERE EXISTS (SELECT 1 FROM rooms WHERE running)
            ON CONFLICT (id) DO UPDATE SET seen_at = $2";
        sqlx::query(beat).bind(self.0.node.0).bind(now.0).execute(&mut *db).await?;
        self.truncate_log(&mut db).await;
        Ok(())
    }

    /// Drops the heartbeats that no room will ask about. It is a write, so it also proves the file writable.
    pub async fn forget_old_nodes(&self) -> Result<(), StoreError> {
        let forget = "DELETE FROM nodes WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE running AND written_by = nodes.id)";
        sqlx::query(forget).execute(&mut *self.0.writer.lock().await).await?;
        Ok(())
    }

    /// Folds the log into the main file, so that a stopped server leaves all its data in one.
    pub async fn close(&self) {
        self.0.readers.close().await;
        self.scrub_log(&mut *self.0.writer.lock().await).await;
    }

    async fn scrub_log(&self, db: &mut SqliteConnection) {
        self.0.log_holds_erased.store(true, Ordering::Relaxed);
        self.truncate_log(db).await;
    }

    /// If a reader is in the way, the next heartbeat tries again.
    async fn truncate_log(&self, db: &mut SqliteConnection) {
        if self.0.log_holds_erased.load(Ordering::Relaxed) {
            let busy = sqlx::query_scalar::<_, i64>("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(db).await;
            self.0.log_holds_erased.store(!matches!(busy, Ok(0)), Ordering::Relaxed);
        }
    }
}
