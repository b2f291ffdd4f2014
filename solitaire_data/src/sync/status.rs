//! What the game can know about sync.

use chrono::{DateTime, FixedOffset};

use super::{address::Account, error::SyncError};

/// Where sync stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SyncStatus {
    /// Whether the player is signed in.
    pub signed_in: bool,
    /// The provider's [name](super::SyncProvider::backend_name), while one is in use.
    pub backend: Option<&'static str>,
    /// The account that this history syncs with, or last did. It stays after signing out.
    pub account: Option<Account>,
    /// What is under way. It is set as soon as the work is asked for.
    pub busy: Option<SyncTask>,
    /// A question that waits for [`SyncClient::confirm_upload`](super::SyncClient::confirm_upload).
    pub question: Option<AccountSwitch>,
    /// When a sync with this account last succeeded.
    pub last_success: Option<DateTime<FixedOffset>>,
    /// The latest failure. The player's next request clears it, as a good sync does a sync's.
    pub failure: Option<SyncFailure>,
    /// How many records the server would not store. They stay on this device.
    pub refused: usize,
    /// The server's reason for one of them, in English.
    pub refusal_reason: Option<String>,
}

/// A piece of work for the sync thread.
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
}

/// Work that failed, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyncFailure {
    /// The work.
    pub task: SyncTask,
    /// The cause.
    pub error: SyncError,
}

/// The password was right, but this history belongs with another account. Nothing has been sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AccountSwitch {
    /// The account that the history was last synced with.
    pub from: Account,
    /// The account that it would be uploaded to.
    pub to: Account,
}

/// Something that has just happened.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum SyncEvent {
    /// The player is signed in, and the first sync follows.
    SignedIn,
    /// This device and the server agree.
    Synced {
        /// How many records were new to this device.
        pulled: u64,
        /// How many were new to the server.
        pushed: u64,
    },
    /// The password is changed. Other devices must sign in again.
    PasswordChanged,
    /// The account is gone, and the player signed out. This device keeps its history.
    AccountDeleted,
    /// The player has signed out.
    SignedOut,
    /// Something failed. While offline, this comes for each attempt.
    Failed(SyncFailure),
}
