//! What a sync thread can be asked to do.

use std::path::PathBuf;

use chrono::NaiveDate;
use solitaire_sync::wire::{AccountDeletion, Credentials, PasswordChange};

use super::{
    error::SyncError,
    question::Answer,
    status::{SyncEvent, SyncTask},
};

pub enum SyncCommand {
    Sync(SyncTrigger),
    Account(AccountCommand),
    Folder(FolderCommand),
}

/// Why a sync is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SyncTrigger {
    /// The player asked, so refused records get another chance.
    Asked,
    /// The program started, or a game has ended. This waits for a back-off to end.
    Routine,
    /// The window got the focus.
    Focus,
    /// A timer ran out, or there may be new records.
    Background,
    /// The player has stopped playing, so only sending matters.
    Pause,
    /// The game is closing, so only sending matters.
    Exit,
}

impl SyncTrigger {
    /// Whether it also looks for damage, and asks for what is missing.
    pub fn is_for_a_whole_sync(self) -> bool {
        matches!(self, Self::Asked | Self::Routine)
    }

    pub fn is_only_to_send(self) -> bool {
        matches!(self, Self::Pause | Self::Exit)
    }
}

/// What only a server with accounts can do.
pub enum AccountCommand {
    SignIn { address: String, route: &'static str, credentials: Credentials },
    Answer(Answer),
    ChangePassword(PasswordChange),
    Delete(AccountDeletion),
    SignOut,
    ListDevices,
    SignOutDevice(String),
    SetDailyTable(bool),
    FetchDailyTable(NaiveDate),
}

/// What only a shared folder can do.
pub enum FolderCommand {
    /// Asks first if the folder holds another history. The path is as typed.
    Choose {
        typed: String,
        has_other_players: bool,
    },
    /// Is chosen at once, and its first sync asks if the folder holds another history.
    Join(PathBuf),
    Answer(Answer),
    Stop,
}

/// The event that a command led to, if there is one to report.
pub type TaskResult = Result<Option<SyncEvent>, SyncError>;

impl SyncCommand {
    pub fn task(&self) -> SyncTask {
        use AccountCommand::*;
        match self {
            Self::Sync(_) => SyncTask::Sync,
            Self::Account(SignIn { .. } | Answer(_)) => SyncTask::SignIn,
            Self::Account(ChangePassword(_)) => SyncTask::ChangePassword,
            Self::Account(Delete(_)) => SyncTask::DeleteAccount,
            Self::Account(SignOut) => SyncTask::SignOut,
            Self::Account(ListDevices | SignOutDevice(_)) => SyncTask::Devices,
            Self::Account(SetDailyTable(_) | FetchDailyTable(_)) => SyncTask::DailyTable,
            Self::Folder(_) => SyncTask::ChangeFolder,
        }
    }

    pub fn is_answer(&self) -> bool {
        matches!(
            self,
            Self::Account(AccountCommand::Answer(_)) | Self::Folder(FolderCommand::Answer(_))
        )
    }

    pub fn trigger(&self) -> Option<SyncTrigger> {
        if let Self::Sync(trigger) = self { Some(*trigger) } else { None }
    }

    pub fn is_from_the_player(&self) -> bool {
        self.trigger().is_none_or(|trigger| trigger == SyncTrigger::Asked)
    }
}
