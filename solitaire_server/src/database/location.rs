//! Parsing and checking the database URL.

use std::fs::{self, OpenOptions};
use std::path::PathBuf;
use std::str::FromStr;
use std::{fmt, io, path};

use sqlx::sqlite::SqliteConnectOptions;
use url::Url;

use crate::Error;

/// A parsed `sqlite://` or `postgres://` URL. It displays without its password.
#[derive(Clone)]
pub struct Location {
    pub(super) url: Url,
    pub(super) backend: Backend,
}

#[derive(Clone)]
pub(super) enum Backend {
    Sqlite(PathBuf),
    Postgres,
}

impl Location {
    /// Makes an empty SQLite file that only its owner can read, as it will hold the signing key.
    /// A file that exists, and a PostgreSQL database, are left as they are.
    pub fn create_file(&self) -> Result<(), Error> {
        let Backend::Sqlite(file) = &self.backend else { return Ok(()) };
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let folder = file.parent().map_or(Ok(()), fs::create_dir_all);
        folder.map_err(|error| Error::File(file.clone(), error))?;
        match options.write(true).create_new(true).open(file) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
                Err(Error::File(file.clone(), error))
            }
            _ => Ok(()),
        }
    }

    fn sqlite(rest: &str) -> Option<Self> {
        let options = SqliteConnectOptions::from_str(&format!("sqlite:{rest}")).ok()?;
        let file = path::absolute(options.get_filename()).ok()?;
        // sqlx reads the URL again, and takes the start of a relative path for a host.
        let url =
            Url::parse(&format!("sqlite://{}", Url::from_file_path(&file).ok()?.path())).ok()?;
        Some(Self { url, backend: Backend::Sqlite(file) })
    }
}

impl FromStr for Location {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (scheme, rest) = text.trim().split_once(':').ok_or(Error::BadUrl("has no scheme"))?;
        match scheme.to_ascii_lowercase().as_str() {
            "sqlite" if rest.contains(":memory:") || rest.contains("mode=memory") => {
                Err(Error::BadUrl("is in memory, where nothing would be kept"))
            }
            "sqlite" => {
                Self::sqlite(rest).ok_or(Error::BadUrl("names no file, or has an unknown option"))
            }
            "postgres" | "postgresql" => Url::parse(text.trim())
                .ok()
                // An `@` in the path, or a fragment, means an unescaped `/` or `#` in the password.
                .filter(|url| !url.path().contains('@') && url.fragment().is_none())
                .map(|url| Self { url, backend: Backend::Postgres })
                .ok_or(Error::BadUrl(
                    "is malformed (a password needs %2F for /, %23 for #, %3F for ?)",
                )),
            _ => Err(Error::BadUrl("is of an unknown kind")),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.backend {
            Backend::Sqlite(file) => write!(out, "sqlite://{}", file.display()),
            Backend::Postgres => write!(
                out,
                "postgres://{}",
                &self.url[url::Position::BeforeHost..url::Position::AfterPath]
            ),
        }
    }
}
