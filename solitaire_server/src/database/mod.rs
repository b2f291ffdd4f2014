//! Everything that the server keeps, in SQLite or PostgreSQL.

mod accounts;
mod admin;
mod append;
mod backup;
mod batch;
mod caller;
mod check;
mod connect;
mod devices;
mod erase;
mod invites;
mod location;
mod notes;
mod page;
mod pg_dump;
mod pools;
mod posts;
mod publications;
mod repair;
mod room;
mod rows;
mod schema;
mod signing_key;
mod spot_check;
mod spot_check_state;
mod stored;
#[cfg(test)]
mod tests;
mod totals;
mod transfer;

pub use self::accounts::Account;
pub use self::admin::AccountSummary;
pub use self::append::Push;
pub use self::batch::Batcher;
pub use self::caller::{Caller, CallerLookup};
pub use self::check::{CheckReport, Damage};
pub use self::invites::{INVITE_DAYS, Invite};
pub use self::location::Location;
pub use self::notes::Note;
pub use self::pools::Database;
pub use self::transfer::{Counts, Exported, Imported};
