//! What a place that keeps records has to do.

use async_trait::async_trait;
use solitaire_core::Achievement;
use solitaire_sync::{
    Page, Record, SyncResponse,
    wire::{PAGE_BYTES, Publish},
};

use super::error::SyncError;

/// One player's records, kept somewhere else. Calls are awaited on the sync thread's tokio
/// runtime, and may be dropped at any `await`.
#[async_trait]
pub trait SyncProvider: Send + Sync {
    /// The page of records after `cursor`, or the first page. Cursors must grow from page to page.
    async fn pull(&self, cursor: Option<u64>) -> Result<Page, SyncError>;

    /// Stores `records`. Sending a record again must do no harm.
    async fn push(&self, records: &[Record]) -> Result<SyncResponse, SyncError>;

    /// The unfinished games that the player's devices have published. A provider that leaves out
    /// this method and the next syncs only the history.
    async fn publications(&self) -> Result<Vec<Record>, SyncError> {
        Ok(Vec::new())
    }

    /// Replaces what this device published before.
    async fn publish(&self, _publish: &Publish) -> Result<(), SyncError> {
        Ok(())
    }

    /// The size that the records of one push keep to, by [`Record::size`].
    fn push_bytes(&self) -> usize {
        PAGE_BYTES
    }

    /// Names the provider in the status and in the file that keeps its progress, so it must be fit
    /// for a file name.
    fn backend_name(&self) -> &'static str;

    /// Whether it holds credentials that have not been turned down. No sync starts without them.
    /// The main thread calls this too, so it must not block.
    fn is_authenticated(&self) -> bool;

    /// For a platform that shows achievements of its own. After a sync, it is called for each
    /// unlocked achievement that it has not accepted since the game started.
    async fn mirror_achievement(&self, _achievement: Achievement) -> Result<(), SyncError> {
        Ok(())
    }
}
