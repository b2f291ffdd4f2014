//! What a place that keeps records has to do.

use async_trait::async_trait;
use solitaire_core::Achievement;
use solitaire_sync::{SyncPayload, SyncResponse};

use super::error::SyncError;

/// One account's records, somewhere else. Calls are awaited on the sync thread's tokio runtime.
#[async_trait]
pub trait SyncProvider: Send + Sync {
    /// The page of records after `cursor`, or the first page.
    async fn pull(&self, cursor: Option<u64>) -> Result<SyncPayload, SyncError>;

    /// Stores the records of `payload`. Sending a record again does no harm.
    async fn push(&self, payload: &SyncPayload) -> Result<SyncResponse, SyncError>;

    /// What kind of place this is.
    fn backend_name(&self) -> &'static str;

    /// Whether it holds credentials that have not been turned down.
    fn is_authenticated(&self) -> bool;

    /// A hook for a platform that shows achievements of its own. It does nothing by default.
    async fn mirror_achievement(&self, _achievement: Achievement) -> Result<(), SyncError> {
        Ok(())
    }
}
