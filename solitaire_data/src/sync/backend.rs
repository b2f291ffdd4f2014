//! What a sync thread needs around a provider: its sign-in, and a place for its progress.

use std::{future, sync::Arc};

use async_trait::async_trait;
use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

use super::{
    command::{AccountCommand, FolderCommand, TaskResult},
    error::SyncError,
    exchange::SyncProgress,
    provider::SyncProvider,
    status::SyncStatus,
};

/// A [`SyncProvider`] with its saved state. The server and the shared folder have their own,
/// because the player chooses those while the game runs. All other providers share one.
#[async_trait]
pub trait Backend: Send + Sync {
    /// Whether there is anything to sync with.
    fn is_in_use(&self) -> bool;

    /// The provider, and how far sync with it has got.
    async fn connect(&mut self) -> Result<(Arc<dyn SyncProvider>, &mut SyncState), SyncError>;

    /// The last step of a sync, once both sides hold the same records.
    async fn after_exchange(&mut self) -> Result<(), SyncError> {
        Ok(())
    }

    /// Saves the state after a sync, which `error` may have ended. The state only saves work, so
    /// a disk that will not take it fails nothing.
    fn finish_sync(&mut self, error: Option<&SyncError>);

    /// Copies what the player sees of it into `status`.
    fn fill_status(&self, status: &mut SyncStatus);

    /// Returns when there may be something new to pull, if the provider can tell.
    async fn wait_for_change(&self) {
        future::pending().await
    }

    /// Called when the provider has turned the credentials down.
    async fn end_sign_in(&mut self) {}

    async fn run_account_command(&mut self, _command: AccountCommand) -> TaskResult {
        Err(SyncError::Local("this sync provider has no accounts to manage".into()))
    }

    async fn run_folder_command(&mut self, _command: FolderCommand) -> TaskResult {
        Err(SyncError::Local("this sync provider has no folder to choose".into()))
    }
}

/// What is kept between runs about sync with one account or folder.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SyncState {
    pub last_success: Option<DateTime<FixedOffset>>,
    #[serde(flatten)]
    pub progress: SyncProgress,
}

impl SyncState {
    pub fn fill_status(&self, status: &mut SyncStatus) {
        status.last_success = self.last_success;
        status.refused = self.progress.refused.len();
        status.refusal_reason = self.progress.refused.values().next().cloned();
    }
}
