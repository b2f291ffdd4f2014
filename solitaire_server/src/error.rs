//! The errors that are reported to the server's operator.

use std::io;
use std::path::PathBuf;

/// A failure to start, to administer or to use the database. No message holds a secret.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The database URL cannot be used.
    #[error("the database URL {0}; write sqlite://FILE or postgres://USER:PASSWORD@HOST/NAME")]
    BadUrl(&'static str),
    /// The SQLite file is not there.
    #[error("there is no database at {0}; `serve` makes one, and --database names another")]
    NoDatabase(PathBuf),
    /// A newer release has changed the database.
    #[error("the database belongs to a newer release of the server; upgrade, or restore a backup")]
    NewerDatabase,
    /// The schema could not be brought up to date.
    #[error("cannot prepare the database: {0}")]
    Migration(sqlx::migrate::MigrateError),
    /// The database did not answer, or refused.
    #[error("{0}")]
    Database(sqlx::Error),
    /// A file could not be made.
    #[error("cannot write {0}: {1}")]
    File(PathBuf, io::Error),
    /// `pg_dump` is missing or failed.
    #[error("pg_dump failed: {0}")]
    Dump(String),
    /// No account has the name.
    #[error("no account is named {0:?}")]
    NoAccount(String),
    /// A password could not be hashed, or a stored hash is damaged.
    #[error("cannot hash the password: {0}")]
    Hash(String),
    /// A token could not be signed.
    #[error("cannot sign tokens: {0}")]
    Signing(jsonwebtoken::errors::Error),
}

// Not `#[from]`: sqlx's message already holds its source, which a report would print twice.
impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}
