//! Everything that the server keeps, in SQLite or PostgreSQL.

mod accounts;
mod admin;
mod append;
mod backup;
mod check;
mod connect;
mod devices;
mod erase;
mod invites;
mod location;
mod page;
mod pg_dump;
mod pools;
mod posts;
mod publications;
mod repair;
mod room;
mod schema;
mod signing_key;
mod spot_check;
mod spot_check_state;
mod stored;
mod transfer;
mod writer;

pub use self::accounts::Account;
pub use self::admin::AccountSummary;
pub use self::check::{CheckReport, Damage};
pub use self::devices::Caller;
pub use self::invites::{INVITE_DAYS, Invite};
pub use self::location::Location;
pub use self::pools::Database;
pub use self::transfer::{Counts, Exported, Imported};
pub use self::writer::Writer;
