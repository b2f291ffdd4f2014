//! Whether the database's disk has room.
//!
//! A small write to a table proves nothing, as it can reuse space that the database already has.
//! So this makes a new file, and then removes it.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use solitaire_sync::wire::MAX_REQUEST_BYTES;

use super::location::Backend;
use super::pools::Database;
use crate::Error;

impl Database {
    /// Whether the disk is known to be full. Any other failure is for other checks to report.
    pub(crate) async fn is_full(&self) -> bool {
        match self.location.backend.clone() {
            Backend::Sqlite(file) => {
                let written = tokio::task::spawn_blocking(move || write_beside(&file)).await;
                matches!(written, Ok(Err(error)) if matches!(
                    error.kind(),
                    ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge
                ))
            }
            Backend::Postgres => matches!(self.fill_temporary_table().await, Err(Error::Full)),
        }
    }

    async fn fill_temporary_table(&self) -> Result<(), Error> {
        let mut transaction = self.begin().await?;
        // These rows take about 128 KiB.
        let fill = "CREATE TEMPORARY TABLE room AS SELECT generate_series(1, 3600)";
        let filled = sqlx::raw_sql(fill).execute(&mut *transaction).await;
        transaction.rollback().await?;
        Ok(filled.map(drop)?)
    }
}

/// Writes as much as the largest request holds to a nameless file on the disk of `database`.
fn write_beside(database: &Path) -> io::Result<()> {
    // The database may be a link to another disk.
    let database = database.canonicalize()?;
    let mut file = tempfile::tempfile_in(database.parent().unwrap_or(&database))?;
    file.write_all(&vec![1; MAX_REQUEST_BYTES])
}
