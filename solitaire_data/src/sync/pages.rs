//! Records into pages for the server, and pages into batches for the disk.

use std::collections::VecDeque;

use solitaire_sync::{Record, Tally};

use super::{error::SyncError, provider::SyncProvider};

/// Each addition to the history waits for the disk and folds the statistics again, which is too
/// much to do for every page of a long history.
const BATCH_BYTES: usize = 16 << 20;
const BATCH_PAGES: usize = 64;

/// Pulled records that are not on disk yet, and the cursor that follows them.
pub struct Batch {
    pub records: Vec<Record>,
    pub cursor: Option<u64>,
}

impl Batch {
    pub fn after(cursor: Option<u64>) -> Self {
        Self { records: Vec::new(), cursor }
    }

    /// Pulls until it is full, or up to the last page, whose tally it then returns.
    pub async fn fill(&mut self, provider: &dyn SyncProvider) -> Result<Option<Tally>, SyncError> {
        let mut bytes = 0;
        for _ in 0..BATCH_PAGES {
            let page = provider.pull(self.cursor).await?;
            let advances = !page.records.is_empty() && Some(page.cursor) > self.cursor;
            if page.tally.is_none() && !advances {
                return Err(SyncError::NotASyncServer);
            }
            bytes += page.records.iter().map(Record::size).sum::<usize>();
            self.records.extend(page.records);
            self.cursor = Some(page.cursor);
            if page.tally.is_some() || bytes >= BATCH_BYTES {
                return Ok(page.tally);
            }
        }
        Ok(None)
    }
}

/// As many records as fit in `limit` bytes, or one that is larger on its own.
pub fn take_page(queue: &mut VecDeque<Record>, limit: usize) -> Vec<Record> {
    let mut bytes = 0;
    let fitting = queue.iter().take_while(|record| {
        bytes += record.size();
        bytes <= limit
    });
    let count = fitting.count().max(1).min(queue.len());
    queue.drain(..count).collect()
}
