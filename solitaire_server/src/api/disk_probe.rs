//! Finding out whether the disk is full.

use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until, timeout};

use crate::Database;

pub const TIMEOUT: Duration = Duration::from_secs(5);

/// Anyone can ask for `/healthz`, so the writes that it causes are spaced out.
const TIME_BETWEEN_PROBES: Duration = Duration::from_millis(250);

/// Finds out whether the disk is full. Requests that wait together share one answer.
#[derive(Default)]
pub struct DiskProbe {
    /// When the last probe started, and what it found.
    last: Mutex<Option<(Instant, bool)>>,
}

impl DiskProbe {
    pub(super) async fn is_full(&self, database: &Database) -> bool {
        let asked = Instant::now();
        let mut last = self.last.lock().await;
        match *last {
            Some((started, full)) if started > asked => return full,
            Some((started, _)) => sleep_until(started + TIME_BETWEEN_PROBES).await,
            None => {}
        }
        let started = Instant::now();
        let full = timeout(TIMEOUT, database.is_full()).await.unwrap_or(false);
        *last = Some((started, full));
        full
    }
}
