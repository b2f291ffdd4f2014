//! When a sync runs, and what follows from how it ends.

use tokio::time::Instant;

use super::{SyncWorker, TaskResult};
use crate::sync::{
    backoff,
    error::SyncError,
    exchange::Exchange,
    shared::{SharedState, SyncTrigger},
    status::{SyncEvent, SyncTask},
};

impl SyncWorker {
    pub(super) async fn sync(&mut self, trigger: SyncTrigger) -> TaskResult {
        let signed_in = self.state.as_ref().is_some_and(|state| state.signed_in);
        if !signed_in || (trigger == SyncTrigger::Routine && self.retry_at.is_some()) {
            return Ok(None);
        }
        // Retries do not, or a long time offline would fill the history with offers.
        if trigger != SyncTrigger::Retry {
            self.history.offer_games();
        }
        self.retry_at = None;
        let result = self.exchange(trigger).await;
        if let Err(error) = &result {
            self.retry_at =
                backoff::pause(error, self.failures_in_a_row).map(|pause| Instant::now() + pause);
            self.failures_in_a_row = self.failures_in_a_row.saturating_add(1);
            if let SyncError::Certificate(_) = error {
                // The next attempt reads the private CA again.
                self.remote = None;
            }
        } else {
            self.failures_in_a_row = 0;
        }
        let saved = self.save();
        result.and_then(|event| saved.map(|()| event))
    }

    async fn exchange(&mut self, trigger: SyncTrigger) -> TaskResult {
        let remote = self.remote()?;
        let Some(state) = &mut self.state else { return Ok(None) };
        let on_server = match &mut self.on_server {
            Some(known) => known,
            unknown => unknown.insert(state.progress.on_server(&self.history)?),
        };
        if trigger == SyncTrigger::Asked {
            state.progress.retry_refused();
        }
        let (provider, history, progress) = (&*remote, &self.history, &mut state.progress);
        let mut exchange =
            Exchange { provider, history, progress, on_server, pulled: 0, pushed: 0 };
        if trigger == SyncTrigger::Exit && exchange.unsent()?.is_empty() {
            return Ok(None);
        }

        tokio::select! {
            biased;
            () = self.shared.until(has_something_urgent) => {
                self.shared.queue_sync(SyncTrigger::Retry);
                return Ok(None);
            }
            result = exchange.run() => result?,
        }
        let event = SyncEvent::Synced { pulled: exchange.pulled, pushed: exchange.pushed };
        state.last_success = Some((self.clock)());
        Ok(Some(event))
    }
}

/// Neither the player nor the exit waits behind a long or hanging sync.
fn has_something_urgent(contents: &SharedState) -> bool {
    contents.closed || contents.queue.iter().any(|command| command.task() != SyncTask::Sync)
}
