//! When a sync runs, and what follows from how it ends. It works with any provider.

use std::collections::HashSet;

use solitaire_core::Achievement;
use solitaire_sync::RecordSet;
use tokio::time::Instant;

use super::{
    backend::Backend,
    backoff,
    command::{SyncTrigger, TaskResult},
    error::SyncError,
    exchange::Exchange,
    provider::SyncProvider,
    status::{SyncEvent, SyncTask},
    work_queue::{QueueState, WorkQueue},
};
use crate::store::{clock::Clock, history::History};

/// Runs syncs, and remembers what it has learnt since the player signed in.
pub struct Syncer {
    history: History,
    clock: Clock,
    /// Worked out at the first sync, and kept up to date from then on.
    on_server: Option<RecordSet>,
    /// The achievements that the provider has accepted.
    mirrored: HashSet<Achievement>,
    failures_in_a_row: u32,
    retry_at: Option<Instant>,
}

impl Syncer {
    pub fn new(history: History, clock: Clock) -> Self {
        Self {
            history,
            clock,
            on_server: None,
            mirrored: HashSet::new(),
            failures_in_a_row: 0,
            retry_at: None,
        }
    }

    /// When the back-off after a failure ends, if there is one.
    pub fn retry_at(&self) -> Option<Instant> {
        self.retry_at
    }

    /// Forgets what the provider holds, because the account may be another one now.
    pub fn forget_account(&mut self) {
        self.on_server = None;
        self.mirrored.clear();
    }

    pub fn cancel_retries(&mut self) {
        self.failures_in_a_row = 0;
        self.retry_at = None;
    }

    pub async fn sync(
        &mut self,
        trigger: SyncTrigger,
        backend: &mut dyn Backend,
        queue: &WorkQueue,
    ) -> TaskResult {
        if !backend.is_signed_in() || (trigger == SyncTrigger::Routine && self.retry_at.is_some()) {
            return Ok(None);
        }
        // A retry offers no games, or a long time offline would fill the history with offers.
        if trigger != SyncTrigger::Retry {
            self.history.offer_games();
        }
        self.retry_at = None;
        let result = self.exchange(trigger, backend, queue).await;
        if let Err(error) = &result {
            self.retry_at =
                backoff::pause(error, self.failures_in_a_row).map(|pause| Instant::now() + pause);
            self.failures_in_a_row = self.failures_in_a_row.saturating_add(1);
        } else {
            self.failures_in_a_row = 0;
        }
        let saved = backend.finish_sync(result.as_ref().err());
        result.and_then(|event| saved.map(|()| event))
    }

    async fn exchange(
        &mut self,
        trigger: SyncTrigger,
        backend: &mut dyn Backend,
        queue: &WorkQueue,
    ) -> TaskResult {
        let (provider, state) = backend.connect()?;
        let (provider, history, progress) = (&*provider, &self.history, &mut state.progress);
        let on_server = match &mut self.on_server {
            Some(known) => known,
            unknown => unknown.insert(progress.on_server(history)?),
        };
        if trigger == SyncTrigger::Asked {
            progress.retry_refused();
        }
        let mut exchange =
            Exchange { provider, history, progress, on_server, pulled: 0, pushed: 0 };
        if trigger == SyncTrigger::Exit && exchange.unsent()?.is_empty() {
            return Ok(None);
        }

        let work = async {
            exchange.run().await?;
            mirror_achievements(provider, history, &mut self.mirrored).await
        };
        tokio::select! {
            biased;
            () = queue.until(has_something_urgent) => {
                queue.queue_sync(SyncTrigger::Retry);
                return Ok(None);
            }
            result = work => result?,
        }
        let event = SyncEvent::Synced { pulled: exchange.pulled, pushed: exchange.pushed };
        state.last_success = Some((self.clock)());
        Ok(Some(event))
    }
}

/// One that the provider does not accept fails no sync, and is offered again after the next.
async fn mirror_achievements(
    provider: &dyn SyncProvider,
    history: &History,
    mirrored: &mut HashSet<Achievement>,
) -> Result<(), SyncError> {
    for achievement in history.unlocked()? {
        if !mirrored.contains(&achievement)
            && provider.mirror_achievement(achievement).await.is_ok()
        {
            mirrored.insert(achievement);
        }
    }
    Ok(())
}

/// An account command or the exit breaks off a sync, which may be long or hang.
fn has_something_urgent(state: &QueueState) -> bool {
    state.closed || state.commands.iter().any(|command| command.task() != SyncTask::Sync)
}
