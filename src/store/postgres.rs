//! What only PostgreSQL needs: connecting, and keeping out servers that could not share it.

use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection};
use tokio::task::AbortHandle;

use super::sql::Pool;
use super::{Store, StoreError, schema};

const CONNECT_WITHIN: Duration = Duration::from_secs(3);
/// A connection that has rested for longer is tried before use, in case the server has restarted.
const TRUSTED_REST: Duration = Duration::from_millis(500);

/// An acknowledged move must be on disk, whatever the server's default.
const DURABLE: &str =
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";
/// A node that freezes in the middle of a commit must let go of its rooms' rows before its lease ends.
const BRISK: &str = "SET idle_in_transaction_session_timeout = '3s'";
/// So that the hold of a machine that has vanished ends too.
const WATCHED: &str = "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3";

/// A hold on the database, until it is dropped.
pub struct DatabaseLock(Option<AbortHandle>);

impl Drop for DatabaseLock {
    fn drop(&mut self) {
        self.0.take().inspect(AbortHandle::abort);
    }
}

impl Store {
    pub async fn connect(url: &str) -> Result<Self, StoreError> {
        let options = url.parse::<PgConnectOptions>()?.application_name("parlour").disable_statement_logging();
        // A pool would only say that it timed out.
        promptly(options.connect()).await?.close().await?;
        let pool = |connections, setup: &'static [&'static str]| {
            let pool = PgPoolOptions::new()
                .max_connections(connections)
                .acquire_timeout(CONNECT_WITHIN)
                .test_before_acquire(false)
                .before_acquire(|db, meta| {
                    Box::pin(async move { Ok(meta.idle_for < TRUSTED_REST || db.ping().await.is_ok()) })
                })
                // The pool's own check has no time limit, and would keep a silent connection's place for minutes.
                .after_release(|db, _| Box::pin(async move { promptly(db.ping()).await.map(|()| true) }))
                .after_connect(move |db, _| {
                    Box::pin(async move {
                        for &statement in setup {
                            sqlx::raw_sql(statement).execute(&mut *db).await?;
                        }
                        Ok(())
                    })
                });
            Pool::Postgres(pool.connect_lazy_with(options.clone()))
        };
        let store = Self::new(pool(4, &[DURABLE, BRISK]), pool(4, &[]), pool(1, &[DURABLE]));
        schema::migrate(store.0.writers.write().await?).await?;
        Ok(store)
    }

    /// A lone server has the database to itself, and the nodes of a cluster share it. The lock file does this for SQLite.
    pub async fn lock_database(&self, shared: bool) -> Result<DatabaseLock, StoreError> {
        let Pool::Postgres(pool) = &self.0.leases else { return Ok(DatabaseLock(None)) };
        let options = pool.connect_options();
        let mut holder = hold(&options, shared).await;
        // The lock of a server that has just been killed takes a moment to go.
        if matches!(holder, Err(StoreError::InUse)) {
            tokio::time::sleep(Duration::from_secs(1)).await;
            holder = hold(&options, shared).await;
        }
        let mut holder = holder?;
        let keep = async move {
            loop {
                tokio::time::sleep(Duration::from_secs(1)).await;
                if promptly(holder.ping()).await.is_err()
                    && let Ok(again) = hold(&options, shared).await
                {
                    holder = again;
                }
            }
        };
        Ok(DatabaseLock(Some(tokio::spawn(keep).abort_handle())))
    }
}

async fn promptly<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    let silence = |_| sqlx::Error::Io(std::io::ErrorKind::TimedOut.into());
    tokio::time::timeout(CONNECT_WITHIN, work).await.map_err(silence)?
}

async fn hold(options: &PgConnectOptions, shared: bool) -> Result<PgConnection, StoreError> {
    let mut holder = promptly(options.connect()).await?;
    sqlx::raw_sql(WATCHED).execute(&mut holder).await?;
    let lock = match shared {
        true => "SELECT pg_try_advisory_lock_shared('parlour_format'::regclass::bigint)",
        false => "SELECT pg_try_advisory_lock('parlour_format'::regclass::bigint)",
    };
    if sqlx::query_scalar(lock).fetch_one(&mut holder).await? { Ok(holder) } else { Err(StoreError::InUse) }
}
