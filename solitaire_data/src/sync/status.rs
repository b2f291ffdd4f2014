//! What the game can know about sync.

use std::path::PathBuf;

use chrono::{DateTime, FixedOffset, NaiveDate};
use solitaire_sync::wire::Device;

use super::{
    address::Account, error::SyncError, question::Question, server::daily_row::DailyTableRow,
};

/// Where sync stands. The first three fields are for all of it, and the rest for the account.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SyncStatus {
    /// The account and the shared folder, summed up.
    pub sign: SyncSign,
    /// A question that waits for [`SyncClient::answer`](super::SyncClient::answer).
    pub question: Option<Question>,
    /// The shared folder.
    pub folder: FolderStatus,
    /// Whether the player is signed in.
    pub signed_in: bool,
    /// The provider's [name](super::SyncProvider::backend_name), while one is in use.
    pub backend: Option<&'static str>,
    /// The account that this history syncs with, or last did. It stays after signing out.
    pub account: Option<Account>,
    /// What is under way. It is set as soon as the work is asked for.
    pub busy: Option<SyncTask>,
    /// When a sync with this account last succeeded.
    pub last_success: Option<DateTime<FixedOffset>>,
    /// The latest failure. The player's next request clears it, as a good sync does a sync's.
    pub failure: Option<SyncFailure>,
    /// How many records the server would not store. They stay on this device.
    pub refused: usize,
    /// The server's reason for one of them, in English.
    pub refusal_reason: Option<String>,
    /// Whether the server would not take this device's unfinished games.
    pub unfinished_are_refused: bool,
    /// Whether the account has opted in to the daily table, as far as this device has heard.
    pub in_daily_table: bool,
}

/// Where sync with the shared folder stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FolderStatus {
    /// The folder, while one is in use.
    pub path: Option<PathBuf>,
    /// As [`SyncStatus::busy`].
    pub busy: Option<SyncTask>,
    /// When a sync with this folder last succeeded.
    pub last_success: Option<DateTime<FixedOffset>>,
    /// As [`SyncStatus::failure`].
    pub failure: Option<SyncFailure>,
}

/// How sync stands, for a sign that is always shown. Only syncs change it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum SyncSign {
    /// There is no sign-in and no shared folder.
    #[default]
    Off,
    /// A sync is under way, and the one before it did not fail.
    Syncing,
    /// The last sync succeeded.
    Synced,
    /// The last sync succeeded, but the server would not take everything.
    Partial,
    /// The last sync failed. This stays during retries, until one succeeds.
    Failing(SyncError),
}

impl SyncSign {
    /// Of two signs, the one that matters more to the player.
    pub(super) fn or_worse(self, other: Self) -> Self {
        let rank = |sign: &Self| match sign {
            Self::Off => 0,
            Self::Synced => 1,
            Self::Syncing => 2,
            Self::Partial => 3,
            Self::Failing(error) if error.is_temporary() => 4,
            Self::Failing(_) => 5,
        };
        if rank(&other) > rank(&self) { other } else { self }
    }
}

/// A piece of work for a sync thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyncTask {
    /// Creating an account or signing in.
    SignIn,
    /// Exchanging records.
    Sync,
    /// Changing the password.
    ChangePassword,
    /// Deleting the account.
    DeleteAccount,
    /// Signing out.
    SignOut,
    /// Listing the account's devices, or signing one out.
    Devices,
    /// Fetching the daily table, or opting in or out.
    DailyTable,
    /// Starting or stopping the use of a shared folder.
    ChangeFolder,
}

/// Work that failed, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyncFailure {
    /// The work.
    pub task: SyncTask,
    /// The cause.
    pub error: SyncError,
}

/// Something that has just happened.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum SyncEvent {
    /// The player is signed in, and the first sync follows.
    SignedIn,
    /// This device agrees with the server, or with the shared folder.
    Synced {
        /// How many records were new to this device.
        pulled: u64,
        /// How many were new to the other side.
        pushed: u64,
    },
    /// The password is changed. Other devices must sign in again.
    PasswordChanged,
    /// The account is gone, and the player signed out. This device keeps its history.
    AccountDeleted,
    /// The player has signed out.
    SignedOut,
    /// A shared folder is in use, and the first sync follows.
    FolderChosen,
    /// The shared folder is no longer in use. Its files stay.
    FolderStopped,
    /// The new player in this data folder has the sign-in or the shared folder, and can be opened.
    NewPlayerReady(PathBuf),
    /// The account's devices, the one seen last first.
    Devices(Vec<Device>),
    /// The account has opted in to the daily table.
    DailyTableJoined,
    /// The account has opted out, and its posts are gone.
    DailyTableLeft,
    /// The results of one day, in no particular order.
    DailyTable {
        /// The day that was asked for.
        date: NaiveDate,
        /// Only results whose moves replay to a win of one of that day's deals.
        rows: Vec<DailyTableRow>,
    },
    /// Something failed. While offline, this comes for each attempt.
    Failed(SyncFailure),
}
