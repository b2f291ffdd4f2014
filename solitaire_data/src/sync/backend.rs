//! What the sync thread needs around a provider: its sign-in, and a place for its progress.

use std::sync::Arc;

use async_trait::async_trait;
use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

use super::{
    command::{AccountCommand, TaskResult},
    error::SyncError,
    exchange::SyncProgress,
    provider::SyncProvider,
    status::SyncStatus,
    work_queue::WorkQueue,
};

/// A [`SyncProvider`] with its saved state. The server has its own, because its provider exists
/// only while a player is signed in. All other providers share one.
#[async_trait]
pub trait Backend: Send {
    fn is_signed_in(&self) -> bool;

    /// The provider, and how far sync with it has got.
    fn connect(&mut self) -> Result<(Arc<dyn SyncProvider>, &mut SyncState), SyncError>;

    /// Saves the state after a sync, which `error` may have ended.
    fn finish_sync(&mut self, error: Option<&SyncError>) -> Result<(), SyncError>;

    /// Copies what the player sees of it into `status`.
    fn fill_status(&self, status: &mut SyncStatus);

    /// Called when the provider has turned the credentials down.
    fn end_sign_in(&mut self) {}

    async fn run_account_command(
        &mut self,
        _command: AccountCommand,
        _queue: &WorkQueue,
    ) -> TaskResult {
        Err(SyncError::Local("this sync provider has no accounts to manage".into()))
    }
}

/// What is kept between runs about sync with one account.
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
