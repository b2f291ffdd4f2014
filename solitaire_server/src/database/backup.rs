//! A consistent copy of a database that is in use.

use std::path::Path;
use std::{env, io};

use sqlx::Connection;
use tempfile::NamedTempFile;

use super::location::Backend;
use super::{Location, connect::connect, pg_dump};
use crate::output::Sink;
use crate::{Error, Output};

impl Location {
    /// Writes a backup: an SQLite database, or an archive for `pg_restore`.
    ///
    /// The schema is left as it is, so a newer release can back up before it upgrades.
    pub async fn back_up(&self, output: &Output) -> Result<(), Error> {
        let mut sink = output.open()?;
        if let Sink::File { partial, .. } = &sink {
            self.copy_to(partial.path()).await?;
        } else {
            // SQLite cannot write to a pipe, and this way a backup that fails writes nothing.
            let mut copy = self.temporary_file()?;
            self.copy_to(copy.path()).await?;
            io::copy(copy.as_file_mut(), &mut sink).map_err(|error| output.error(error))?;
        }
        sink.finish().map_err(|error| output.error(error))
    }

    fn temporary_file(&self) -> Result<NamedTempFile, Error> {
        let file = NamedTempFile::new().or_else(|error| match &self.backend {
            // In a container, the database's folder may be the only one that can be written.
            Backend::Sqlite(database) => NamedTempFile::new_in(database.parent().ok_or(error)?),
            Backend::Postgres => Err(error),
        });
        file.map_err(|error| Error::File(env::temp_dir(), error))
    }

    async fn copy_to(&self, file: &Path) -> Result<(), Error> {
        if !self.is_sqlite() {
            return pg_dump::run(&self.url, file);
        }
        let not_text = || Error::File(file.to_owned(), io::Error::other("the path is not UTF-8"));
        let mut connection = connect(self).await?;
        let vacuum = sqlx::query("VACUUM INTO $1").bind(file.to_str().ok_or_else(not_text)?);
        vacuum.execute(&mut connection).await?;
        Ok(connection.close().await?)
    }
}
