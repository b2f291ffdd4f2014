//! Everything that the server keeps, in SQLite or PostgreSQL.

mod accounts;
mod admin;
mod append;
mod backup;
mod check;
mod devices;
mod erase;
mod invites;
mod location;
mod page;
mod pg_dump;
mod posts;
mod publications;
mod repair;
mod room;
mod schema;
mod signing_key;
mod spot_check;
mod stored;
mod transfer;
mod writer;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Transaction};

pub use self::accounts::Account;
pub use self::admin::AccountSummary;
pub use self::check::{CheckReport, Damage};
pub use self::devices::Caller;
pub use self::invites::{INVITE_DAYS, Invite};
use self::location::Backend;
pub use self::location::Location;
use self::spot_check::SpotChecks;
pub use self::transfer::{Counts, Exported, Imported};
pub use self::writer::Writer;
use crate::Error;

/// Record ids are random, so a large push changes pages all over the index. `wal_autocheckpoint` is
/// raised so that those pages are copied to the database file less often. Without
/// `secure_delete`, what is deleted would stay readable in the file.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 10000; PRAGMA journal_mode = WAL; \
    PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 8000; PRAGMA journal_size_limit = 40000000; \
    PRAGMA secure_delete = ON";
const SQLITE_READERS: u32 = 4;
const POSTGRES_CONNECTIONS: u32 = 16;
const WAIT_FOR_CONNECTION: Duration = Duration::from_secs(10);

/// An open database. Clones share their connections.
#[derive(Clone)]
pub struct Database {
    location: Location,
    readers: AnyPool,
    /// SQLite allows one writer at a time, so there this pool has one connection. The pool serves
    /// writers in order of arrival, which SQLite's own lock does not.
    writers: AnyPool,
    spot_checks: Arc<SpotChecks>,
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
        matches!(self.location.backend, Backend::Sqlite(_))
    }

    async fn begin(&self) -> sqlx::Result<Transaction<'static, Any>> {
        match self.location.backend {
            // A deferred transaction that reads and then writes would fail instead of waiting.
            Backend::Sqlite(_) => self.writers.begin_with("BEGIN IMMEDIATE").await,
            Backend::Postgres => self.writers.begin().await,
        }
    }
}

/// One connection, outside any pool: a pool would hide the cause of a failure behind its timeout.
async fn connect(location: &Location) -> Result<AnyConnection, Error> {
    if let Backend::Sqlite(file) = &location.backend
        && matches!(file.try_exists(), Ok(false))
    {
        return Err(Error::NoDatabase(file.clone()));
    }
    sqlx::any::install_default_drivers();
    let connection =
        tokio::time::timeout(WAIT_FOR_CONNECTION, AnyConnection::connect(location.url.as_str()));
    match connection.await.map_err(|elapsed| sqlx::Error::Io(elapsed.into()))? {
        Err(sqlx::Error::Tls(cause)) => Err(Error::Tls(cause.to_string())),
        // This is how rustls reports a certificate that it refuses.
        Err(sqlx::Error::Io(cause)) if cause.kind() == io::ErrorKind::InvalidData => {
            Err(Error::Tls(cause.to_string()))
        }
        connected => Ok(connected?),
    }
}
