//! A consistent copy of a database that is in use.

use std::path::Path;
use std::process::Command;
use std::{env, io};

use percent_encoding::percent_decode_str;
use sqlx::Connection;
use tempfile::NamedTempFile;
use url::Url;

use super::{Backend, Location, connect};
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
        if let Backend::Postgres = self.backend {
            return dump(&self.url, file);
        }
        let not_text = || Error::File(file.to_owned(), io::Error::other("the path is not UTF-8"));
        let mut connection = connect(self).await?;
        let vacuum = sqlx::query("VACUUM INTO $1").bind(file.to_str().ok_or_else(not_text)?);
        vacuum.execute(&mut connection).await?;
        Ok(connection.close().await?)
    }
}

fn dump(url: &Url, file: &Path) -> Result<(), Error> {
    let mut command = Command::new("pg_dump");
    // Other users can read a command line, so the password goes in the environment.
    let in_query = url.query_pairs().find(|(key, _)| key == "password").map(|(_, value)| value);
    let in_authority =
        url.password().map(|password| percent_decode_str(password).decode_utf8_lossy());
    if let Some(password) = in_query.or(in_authority) {
        command.env("PGPASSWORD", &*password);
    }
    let options = url
        .query()
        .unwrap_or_default()
        .split('&')
        .filter(|option| !option.starts_with("password="));
    let mut public = url.clone();
    let _ = public.set_password(None);
    public.set_query(
        Some(options.collect::<Vec<_>>().join("&").as_str()).filter(|query| !query.is_empty()),
    );

    command
        .args(["--format=custom", "--no-password", "--dbname", public.as_str(), "--file"])
        .arg(file);
    match command.output() {
        Ok(output) if output.status.success() => Ok(()),
        Ok(output) => Err(Error::Dump(String::from_utf8_lossy(&output.stderr).trim().to_owned())),
        Err(error) => Err(Error::Dump(format!("{error}; is PostgreSQL's client installed?"))),
    }
}
