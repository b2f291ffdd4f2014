//! Making one connection.

use std::io;
use std::time::Duration;

use sqlx::{AnyConnection, Connection};

use super::location::{Backend, Location};
use crate::Error;

pub const WAIT_FOR_CONNECTION: Duration = Duration::from_secs(10);

/// One connection, outside any pool: a pool would hide the cause of a failure behind its timeout.
pub async fn connect(location: &Location) -> Result<AnyConnection, Error> {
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
