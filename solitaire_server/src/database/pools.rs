//! An open database, and its pools of connections.

use std::sync::Arc;

use sqlx::any::AnyPoolOptions;
use sqlx::{Any, AnyPool, Transaction};

use super::connect::WAIT_FOR_CONNECTION;
use super::location::{Backend, Location};
use super::schema;
use super::spot_check_state::SpotChecks;
use crate::Error;

/// Record ids are random, so a large push changes pages all over the index. `wal_autocheckpoint` is
/// raised so that those pages are copied to the database file less often. Without
/// `secure_delete`, what is deleted would stay readable in the file.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 10000; PRAGMA journal_mode = WAL; \
    PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 8000; PRAGMA journal_size_limit = 40000000; \
    PRAGMA secure_delete = ON";

const SQLITE_READERS: u32 = 4;

const POSTGRES_CONNECTIONS: u32 = 16;

/// An open database. Clones share their connections.
#[derive(Clone)]
pub struct Database {
    pub(super) location: Location,
    pub(super) readers: AnyPool,
    /// SQLite allows one writer at a time, so there this pool has one connection. The pool serves
    /// writers in order of arrival, which SQLite's own lock does not.
    pub(super) writers: AnyPool,
    pub(super) spot_checks: Arc<SpotChecks>,
}

impl Database {
    /// Like [`open`](Self::open), but makes the SQLite file if there is none.
    pub async fn create(location: &Location) -> Result<Self, Error> {
        location.create_file()?;
        Self::open(location).await
    }

    /// Connects to a database that exists and brings its schema up to date.
    pub async fn open(location: &Location) -> Result<Self, Error> {
        schema::migrate(location).await?;
        let options = AnyPoolOptions::new().acquire_timeout(WAIT_FOR_CONNECTION);
        let url = location.url.as_str();
        let (readers, writers) = match location.backend {
            Backend::Sqlite(_) => {
                let options = options.test_before_acquire(false).after_connect(|connection, _| {
                    Box::pin(async {
                        sqlx::query(SQLITE_SETUP).execute(connection).await.map(drop)
                    })
                });
                let readers = options.clone().max_connections(SQLITE_READERS).connect_lazy(url)?;
                (readers, options.max_connections(1).connect(url).await?)
            }
            Backend::Postgres => {
                let pool = options.max_connections(POSTGRES_CONNECTIONS).connect(url).await?;
                (pool.clone(), pool)
            }
        };
        Ok(Self {
            location: location.clone(),
            readers,
            writers,
            spot_checks: Arc::new(SpotChecks::new()),
        })
    }

    /// Waits for work under way and disconnects, which leaves SQLite as a single file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }

    pub(crate) fn is_sqlite(&self) -> bool {
        self.location.is_sqlite()
    }

    pub(super) async fn begin(&self) -> sqlx::Result<Transaction<'static, Any>> {
        match self.location.backend {
            // A deferred transaction that reads and then writes would fail instead of waiting.
            Backend::Sqlite(_) => self.writers.begin_with("BEGIN IMMEDIATE").await,
            Backend::Postgres => self.writers.begin().await,
        }
    }
}
