//! Parsing and checking the database URL.

use std::fs::{self, OpenOptions};
use std::net::IpAddr;
use std::path::PathBuf;
use std::str::FromStr;
use std::{fmt, io, path};

use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;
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

    pub(super) fn is_sqlite(&self) -> bool {
        matches!(self.backend, Backend::Sqlite(_))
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
                .map(|url| Self { url: with_safe_tls(url), backend: Backend::Postgres })
                .ok_or(Error::BadUrl(
                    "is malformed (a password needs %2F for /, %23 for #, %3F for ?)",
                )),
            _ => Err(Error::BadUrl("is of an unknown kind")),
        }
    }
}

/// Asks for verified TLS to another machine, unless the URL has a mode. sqlx's own default takes any
/// certificate or none, which would give the signing key to whoever is between the two.
fn with_safe_tls(mut url: Url) -> Url {
    let has_mode = url.query_pairs().any(|(key, _)| key == "sslmode" || key == "ssl-mode");
    if !has_mode && PgConnectOptions::from_url(&url).is_ok_and(|options| is_remote(&options)) {
        url.query_pairs_mut().append_pair("sslmode", "verify-full");
    }
    url
}

fn is_remote(options: &PgConnectOptions) -> bool {
    let host = options.get_host().trim_matches(['[', ']']);
    let is_local = options.get_socket().is_some()
        || host.starts_with('/')
        || host.eq_ignore_ascii_case("localhost")
        || host.parse().is_ok_and(|address: IpAddr| address.is_loopback());
    !is_local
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_database_on_another_machine_is_verified_unless_the_url_says_otherwise() {
        let options = |rest| {
            let location: Location = format!("postgres://me@{rest}").parse().unwrap();
            location.url.query().unwrap_or_default().to_owned()
        };
        for local in ["localhost/cards", "127.0.0.1:5433/cards", "[::1]/cards", "%2Frun/cards"] {
            assert_eq!(options(local), "", "{local}");
        }
        assert_eq!(options("db.invalid/cards"), "sslmode=verify-full");
        assert_eq!(
            options("localhost/cards?host=db.invalid"),
            "host=db.invalid&sslmode=verify-full"
        );
        assert_eq!(options("db.invalid/cards?sslmode=disable"), "sslmode=disable");
    }
}
