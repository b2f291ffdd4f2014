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
    /// The PostgreSQL user may not make or change the tables.
    #[error(
        "the PostgreSQL user {user} {lack}. As a superuser, in the database {database}, run: {remedy}"
    )]
    MissingRight {
        /// The user.
        user: String,
        /// What the user lacks, in words.
        lack: String,
        /// The database.
        database: String,
        /// The SQL that gives it.
        remedy: String,
    },
    /// PostgreSQL offers no TLS, or has a certificate that is not trusted.
    #[error(
        "no safe connection to PostgreSQL: {0}. Add ?sslrootcert=FILE to the URL for a private \
         authority, or ?sslmode=disable if no one else can reach the network between them"
    )]
    Tls(String),
    /// The database did not answer, or refused.
    #[error("{}", describe(.0))]
    Database(sqlx::Error),
    /// The database has no room to write.
    #[error("the disk is full")]
    Full,
    /// Standard output is closed or full.
    #[error("cannot write to standard output: {0}")]
    Output(io::Error),
    /// An export could not be read.
    #[error("cannot read the export: {0}")]
    Input(io::Error),
    /// An export is damaged, or is none.
    #[error("line {line}: {cause}")]
    BadExport {
        /// Where, counted from 1.
        line: u64,
        /// What is wrong there.
        cause: String,
    },
    /// An account in an export has the name of one in the database.
    #[error("an account named {0:?} exists here; delete it, or export the others by name")]
    NameTaken(String),
    /// An account in an export has a name that looks like one in the database.
    #[error("the name {0:?} looks like {1:?}, which is taken here; export the others by name")]
    NameAlike(String, String),
    /// No invite has the code.
    #[error("no invite has that code; `invite list` shows those that can still be used")]
    NoInvite,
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

/// The codes for a full disk, from SQLite and from PostgreSQL.
const FULL: [&str; 2] = ["13", "53100"];

// Not `#[from]`: sqlx's message already holds its source, which a report would print twice.
impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(|error| error.code());
        if code.is_some_and(|code| FULL.contains(&&*code)) {
            Self::Full
        } else {
            Self::Database(error)
        }
    }
}

/// sqlx would add "at line N" to PostgreSQL's words, which is a line of PostgreSQL's own source.
fn describe(error: &sqlx::Error) -> String {
    match error.as_database_error() {
        Some(error) => format!("the database says: {}", error.message()),
        None => error.to_string(),
    }
}
