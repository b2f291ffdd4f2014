//! An empty database of either kind.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Arc;
use std::{env, fs};

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use url::Url;

use super::{block_on, program};

#[derive(Clone)]
pub struct Storage {
    pub url: String,
    folder: Arc<TempDir>,
}

pub fn on_each_database(story: impl Fn(Storage)) {
    story(Storage::sqlite());
    if let Some(storage) = Storage::postgres() {
        println!("Again, on PostgreSQL.");
        story(storage);
    }
}

pub fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    fs::read_to_string(folder.join(name)).unwrap()
}

impl Storage {
    pub fn sqlite() -> Self {
        let folder = Arc::new(TempDir::new().unwrap());
        Self { url: format!("sqlite://{}", folder.path().join("sync.db").display()), folder }
    }

    /// A new database in the throwaway cluster of `scripts/with-postgres`, if there is one.
    pub fn postgres() -> Option<Self> {
        let cluster = Self { url: env::var("FERROUS_TEST_POSTGRES").ok()?, ..Self::sqlite() };
        let name = format!("test_{:x}", rand::random::<u64>());
        cluster.execute(&format!("CREATE DATABASE {name}"));
        let mut url = Url::parse(&cluster.url).unwrap();
        url.set_path(&name);
        Some(Self { url: url.into(), ..cluster })
    }

    pub fn is_sqlite(&self) -> bool {
        self.url.starts_with("sqlite")
    }

    /// A path in a folder that lasts as long as the database.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Whether `text` is anywhere in the SQLite file or its log, in use or not.
    pub fn files_contain(&self, text: &str) -> bool {
        let files = ["sync.db", "sync.db-wal"].map(|name| fs::read(self.file(name)));
        files.iter().flatten().any(|bytes| String::from_utf8_lossy(bytes).contains(text))
    }

    /// Runs one of the server's commands, for what it prints on success or on failure.
    pub fn command(&self, arguments: &[&str]) -> Result<String, String> {
        let output = self.run(arguments);
        let text = |bytes| String::from_utf8(bytes).unwrap().trim_end().to_owned();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        let mut command = program(self.folder.path());
        command.args(["--database", &self.url]).args(arguments).output().unwrap()
    }

    /// Fills the database with the fixture of this `schema`.
    pub fn load_fixture(&self, schema: u32) {
        let engine = if self.is_sqlite() { "sqlite" } else { "postgres" };
        if self.is_sqlite() {
            fs::write(self.file("sync.db"), "").unwrap();
        }
        self.execute(&fixture(&format!("schema-{schema}/{engine}.sql")));
    }

    pub fn back_up(&self) -> PathBuf {
        let file = self.file(&format!("{:x}.backup", rand::random::<u64>()));
        self.command(&["backup", file.to_str().unwrap()]).unwrap();
        file
    }

    /// Puts `backup` in place as the manual says, once the server has stopped.
    pub fn restore(&self, backup: &Path) {
        if self.is_sqlite() {
            fs::remove_file(self.file("sync.db-wal")).ok();
            fs::remove_file(self.file("sync.db-shm")).ok();
            fs::copy(backup, self.file("sync.db")).unwrap();
        } else {
            let mut restore = Command::new("pg_restore");
            restore.args(["--clean", "--if-exists", "--no-owner", "--single-transaction"]);
            assert!(restore.args(["--dbname", &self.url]).arg(backup).status().unwrap().success());
        }
    }

    pub fn execute(&self, sql: &str) {
        let statements = sqlx::raw_sql(AssertSqlSafe(sql));
        self.connected(async |connection| statements.execute(connection).await.map(drop));
    }

    pub fn value<T>(&self, sql: &'static str) -> T
    where
        T: for<'row> sqlx::Decode<'row, sqlx::Any> + sqlx::Type<sqlx::Any> + Send + Unpin,
    {
        self.connected(async |connection| sqlx::query_scalar(sql).fetch_one(connection).await)
    }

    /// `token` as it would be had the server issued it `days` earlier.
    pub fn aged(&self, token: &str, days: u64) -> String {
        self.signed_again(token, |claims| {
            for time in ["iat", "exp"] {
                claims[time] = claims[time].as_u64().unwrap().saturating_sub(days * 86_400).into();
            }
        })
    }

    /// A fixture's `token`, as it would be had it not expired since.
    pub fn unexpired(&self, token: &str) -> String {
        self.signed_again(token, |claims| claims["exp"] = u32::MAX.into())
    }

    fn signed_again(&self, token: &str, change: impl FnOnce(&mut serde_json::Value)) -> String {
        use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Validation};
        let key: Vec<u8> = self.value("SELECT secret FROM signing_key");
        let mut any_date = Validation::new(Algorithm::HS256);
        any_date.validate_exp = false;
        let decoded =
            jsonwebtoken::decode(token, &DecodingKey::from_secret(&key).unwrap(), &any_date);
        let jsonwebtoken::TokenData::<serde_json::Value> { header, mut claims } = decoded.unwrap();
        change(&mut claims);
        jsonwebtoken::encode(&header, &claims, &EncodingKey::from_secret(&key).unwrap()).unwrap()
    }

    fn connected<T>(&self, work: impl AsyncFnOnce(&mut AnyConnection) -> sqlx::Result<T>) -> T {
        sqlx::any::install_default_drivers();
        // The server takes a Windows path as it is typed, but sqlx needs a valid URL.
        let file = Url::from_file_path(self.file("sync.db")).unwrap();
        let url = if self.is_sqlite() { &format!("sqlite://{}", file.path()) } else { &self.url };
        block_on(async {
            let mut connection = AnyConnection::connect(url).await.unwrap();
            let result = work(&mut connection).await.unwrap();
            connection.close().await.unwrap();
            result
        })
    }
}
