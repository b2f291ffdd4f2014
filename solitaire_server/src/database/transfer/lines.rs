//! The lines of an export.

use serde::{Deserialize, Serialize};
use sha1::{Digest, Sha1};
use solitaire_sync::Record;
use solitaire_sync::wire::Post;

/// Format 1 has no checksum.
pub const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    /// The first line. Only an export of the whole server has the key, in hexadecimal.
    FerrousSolitaireExport {
        format: u32,
        signing_key: Option<String>,
    },
    /// Format 1 can have an invite without an end.
    Invite {
        code: String,
        expires: Option<i64>,
    },
    /// The devices, posts, publications and records that follow belong to this account.
    Account(AccountLine),
    Device(DeviceLine),
    Publication(Record),
    Post {
        post: Post,
        posted: i64,
    },
    Record(Record),
    /// The last line, which shows that nothing was cut off, left out or changed.
    End {
        #[serde(flatten)]
        counts: Counts,
        checksum: Option<String>,
    },
}

/// A checksum of lines. It leaves out their endings, which a copy to another system may change.
#[derive(Default)]
pub struct Checksum(Sha1);

impl Checksum {
    pub fn add(&mut self, line: &[u8]) {
        self.0.update(line);
    }

    pub fn text(&self) -> String {
        hex::encode(self.0.clone().finalize())
    }
}

#[derive(Serialize, Deserialize)]
pub struct AccountLine {
    pub name: String,
    pub password_hash: String,
    pub token_stamp: String,
    pub last_sync: Option<i64>,
    pub daily_member: bool,
}

#[derive(Serialize, Deserialize)]
pub struct DeviceLine {
    pub id: String,
    pub name: Option<String>,
    pub last_seen: i64,
    pub signed_out: bool,
}

/// How much an export holds, or a check has read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// The number of accounts.
    pub accounts: u64,
    /// The number of records in all of them.
    pub records: u64,
}
