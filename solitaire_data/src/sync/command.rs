//! What the sync thread can be asked to do.

use solitaire_sync::wire::{AccountDeletion, Credentials, PasswordChange};

use super::{
    error::SyncError,
    status::{SyncEvent, SyncTask},
};

pub enum SyncCommand {
    Sync(SyncTrigger),
    Account(AccountCommand),
}

/// Why a sync is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SyncTrigger {
    /// The player asked, so refused records get another chance.
    Asked,
    /// The program started, or a game has ended. This waits for a back-off to end.
    Routine,
    /// A back-off has ended.
    Retry,
    /// The game is closing, so only sending matters.
    Exit,
}

/// What only a server with accounts can do.
pub enum AccountCommand {
    SignIn { address: String, route: &'static str, credentials: Credentials },
    ConfirmUpload(bool),
    ChangePassword(PasswordChange),
    Delete(AccountDeletion),
    SignOut,
}

/// The event that a command led to, if there is one to report.
pub type TaskResult = Result<Option<SyncEvent>, SyncError>;

impl SyncCommand {
    pub fn task(&self) -> SyncTask {
        match self {
            Self::Sync(_) => SyncTask::Sync,
            Self::Account(AccountCommand::SignIn { .. } | AccountCommand::ConfirmUpload(_)) => {
                SyncTask::SignIn
            }
            Self::Account(AccountCommand::ChangePassword(_)) => SyncTask::ChangePassword,
            Self::Account(AccountCommand::Delete(_)) => SyncTask::DeleteAccount,
            Self::Account(AccountCommand::SignOut) => SyncTask::SignOut,
        }
    }
}
