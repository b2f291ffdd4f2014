//! Export and import of accounts, in a file that is the same for SQLite and PostgreSQL.
//!
//! The file has one JSON [`Line`] on each line. A later release must go on reading this format.

mod export;
mod import;
mod reader;

use serde::{Deserialize, Serialize};
use solitaire_sync::Record;
use solitaire_sync::wire::Post;

pub use self::export::Exported;
pub use self::import::Imported;
use super::Invite;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    /// The first line. Only an export of the whole server has the key, in hexadecimal.
    FerrousSolitaireExport {
        format: u32,
        signing_key: Option<String>,
    },
    Invite(Invite),
    /// The devices, posts and records that follow belong to this account.
    Account(AccountLine),
    Device(DeviceLine),
    Post {
        post: Post,
        posted: i64,
    },
    Record(Record),
    /// The last line, which shows that nothing was cut off or left out.
    End(Counts),
}

#[derive(Serialize, Deserialize)]
struct AccountLine {
    name: String,
    password_hash: String,
    token_stamp: String,
    last_sync: Option<i64>,
    daily_member: bool,
}

#[derive(Serialize, Deserialize)]
struct DeviceLine {
    id: String,
    name: Option<String>,
    last_seen: i64,
    signed_out: bool,
}

/// How much an export holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// The number of accounts.
    pub accounts: u64,
    /// The number of records in all of them.
    pub records: u64,
}
