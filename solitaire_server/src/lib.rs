//! The sync server: accounts, and for each a set of opaque records that only grows.
//!
//! ```
//! use solitaire_server::{Database, Server, Settings};
//!
//! # #[tokio::main]
//! # async fn main() -> anyhow::Result<()> {
//! # let folder = tempfile::tempdir()?;
//! let location = format!("sqlite://{}/sync.db", folder.path().display()).parse()?;
//! let database = Database::create(&location).await?;
//! let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
//! let shutdown = async { /* until it is time to stop */ };
//! Server::new(database, Settings::default()).await?.run(listener, shutdown).await;
//! # Ok(())
//! # }
//! ```

mod api;
mod clock;
mod database;
mod error;
mod name;
mod output;
mod password;
mod secret;
mod server;
mod settings;
mod token;
mod upkeep;
mod validate;

pub use database::{
    AccountSummary, CheckReport, Counts, Damage, Database, Exported, INVITE_DAYS, Imported, Invite,
    Location,
};
pub use error::Error;
pub use output::Output;
pub use server::Server;
pub use settings::{Registration, Settings};
