//! When a sync runs, and what follows from how it ends.

use tokio::time::Instant;

use super::{Outcome, Worker};
use crate::sync::{
    backoff,
    error::SyncError,
    exchange::Exchange,
    shared::{Contents, Occasion},
    status::{SyncEvent, SyncTask},
};

impl Worker {
    pub(super) async fn sync(&mut self, occasion: Occasion) -> Outcome {
        let signed_in = self.state.as_ref().is_some_and(|state| state.signed_in);
        if !signed_in || (occasion == Occasion::Routine && self.retry_at.is_some()) {
            return Ok(None);
        }
        // Retries do not, or a long time offline would fill the history with offers.
        if occasion != Occasion::Retry {
            self.history.offer_games();
        }
        self.retry_at = None;
        let outcome = self.exchange(occasion).await;
        if let Err(error) = &outcome {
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
        outcome.and_then(|event| saved.map(|()| event))
    }

    async fn exchange(&mut self, occasion: Occasion) -> Outcome {
        let remote = self.remote()?;
        let Some(state) = &mut self.state else { return Ok(None) };
        let on_server = match &mut self.on_server {
            Some(known) => known,
            unknown => unknown.insert(state.progress.on_server(&self.history)?),
        };
        if occasion == Occasion::Asked {
            state.progress.retry_refused();
        }
        let (provider, history, progress) = (&*remote, &self.history, &mut state.progress);
        let mut exchange =
            Exchange { provider, history, progress, on_server, pulled: 0, pushed: 0 };
        if occasion == Occasion::Exit && exchange.unsent()?.is_empty() {
            return Ok(None);
        }

        tokio::select! {
            biased;
            () = self.mailbox.until(has_something_urgent) => {
                self.mailbox.queue_sync(Occasion::Retry);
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
fn has_something_urgent(contents: &Contents) -> bool {
    contents.closed || contents.queue.iter().any(|command| command.task() != SyncTask::Sync)
}
