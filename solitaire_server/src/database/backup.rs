//! A consistent copy of a database that is in use.

use std::io;
use std::path::Path;
use std::process::Command;

use percent_encoding::percent_decode_str;
use sqlx::Connection;
use tempfile::NamedTempFile;
use url::Url;

use super::{Backend, Location, connect};
use crate::Error;

impl Location {
    /// Writes a backup to the new file `target`, which appears whole or not at all and which only
    /// its owner can read: an SQLite database, or an archive for `pg_restore`.
    ///
    /// The schema is left as it is, so a newer release can back up before it upgrades.
    pub async fn back_up(&self, target: &Path) -> Result<(), Error> {
        let cannot_write = |error| Error::File(target.to_owned(), error);
        if target.exists() {
            return Err(cannot_write(io::Error::other(
                "it exists, and a backup never replaces a file",
            )));
        }
        let absolute = std::path::absolute(target).map_err(cannot_write)?;
        let partial =
            NamedTempFile::new_in(absolute.parent().unwrap_or(&absolute)).map_err(cannot_write)?;
        match self.backend {
            Backend::Sqlite(_) => {
                let path = partial.path().to_str();
                let path =
                    path.ok_or_else(|| cannot_write(io::Error::other("the path is not UTF-8")))?;
                let mut connection = connect(self).await?;
                sqlx::query("VACUUM INTO $1").bind(path).execute(&mut connection).await?;
                connection.close().await?;
            }
            Backend::Postgres => dump(&self.url, partial.path())?,
        }
        partial.as_file().sync_all().map_err(cannot_write)?;
        partial.persist_noclobber(target).map(drop).map_err(|failed| cannot_write(failed.error))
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
