//! What a sync thread needs around a provider: its sign-in, and a place for its progress.

use std::{future, sync::Arc};

use async_trait::async_trait;
use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    command::{AccountCommand, FolderCommand, SyncTrigger, TaskResult},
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

    /// The provider, ready for a sync.
    async fn connect(&mut self) -> Result<Arc<dyn SyncProvider>, SyncError>;

    /// How far sync with it has got.
    fn state(&mut self) -> Result<&mut SyncState, SyncError>;

    /// A device that joins with no games belongs to the provider's history, with whatever it plays
    /// next. This ends that, because its first games may come from another provider.
    fn end_presumption(&mut self) {}

    /// The first step of a sync. It fails with [`SyncError::AwaitsAnswer`] if the provider holds
    /// the finished games of a history that was never joined with this one.
    async fn admit(&mut self, _trigger: SyncTrigger) -> Result<Admission, SyncError> {
        Ok(Admission::Always)
    }

    /// The last step of a sync, once both sides hold the same records.
    async fn after_exchange(&mut self, _trigger: SyncTrigger) -> Result<(), SyncError> {
        Ok(())
    }

    /// Called when a sync has failed.
    fn note_failure(&mut self, _error: &SyncError) {}

    /// The state only saves work, so a disk that will not take it fails nothing.
    fn save_state(&self);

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

/// On what terms records may be exchanged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Admission {
    /// The two sides are one history.
    Always,
    /// This device has no finished game. If it gets one meanwhile, the sync starts again.
    WhileNoGames,
}

/// What is kept between runs about sync with one account or folder.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SyncState {
    pub last_success: Option<DateTime<FixedOffset>>,
    /// The ids of this device's publications of unfinished games, which its next one replaces.
    #[serde(default)]
    pub published: Vec<Uuid>,
    /// Whether the last sync could not publish them.
    #[serde(skip)]
    pub unfinished_are_refused: bool,
    #[serde(flatten)]
    pub progress: SyncProgress,
}

impl SyncState {
    pub fn fill_status(&self, status: &mut SyncStatus) {
        status.last_success = self.last_success;
        status.unfinished_are_refused = self.unfinished_are_refused;
        status.refused = self.progress.refused.len();
        status.refusal_reason = self.progress.refused.values().next().cloned();
    }
}
