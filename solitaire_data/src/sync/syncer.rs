//! Runs a sync, and notes how it ends. It works with any provider.

use std::collections::HashSet;

use solitaire_core::Achievement;
use solitaire_sync::RecordSet;
use tokio::time::Instant;

use super::{
    backend::Backend,
    command::{SyncTrigger, TaskResult},
    error::SyncError,
    exchange::Exchange,
    provider::SyncProvider,
    schedule::Schedule,
    status::{SyncEvent, SyncTask},
    work_queue::{QueueState, WorkQueue},
};
use crate::store::{clock::Clock, history::History};

/// Runs syncs, and remembers what it has learnt since the account or folder was chosen.
pub struct Syncer {
    history: History,
    clock: Clock,
    /// Worked out at the first sync, and kept up to date from then on.
    on_server: Option<RecordSet>,
    /// The achievements that the provider has accepted.
    mirrored: HashSet<Achievement>,
    schedule: Schedule,
}

impl Syncer {
    pub fn new(history: History, clock: Clock) -> Self {
        Self {
            history,
            clock,
            on_server: None,
            mirrored: HashSet::new(),
            schedule: Schedule::default(),
        }
    }

    /// When a sync is due that no one has asked for.
    pub fn next_due(&self) -> Option<Instant> {
        self.schedule.next()
    }

    /// Forgets what the provider holds and when to try it, because it may be another one now.
    pub fn start_over(&mut self) {
        *self = Self::new(self.history.clone(), self.clock.clone());
    }

    pub async fn sync(
        &mut self,
        trigger: SyncTrigger,
        backend: &mut dyn Backend,
        queue: &WorkQueue,
    ) -> TaskResult {
        if !backend.is_in_use() || !self.schedule.admits(trigger, Instant::now()) {
            return Ok(None);
        }
        if trigger.offers_games() {
            self.history.offer_games();
        }
        let result = tokio::select! {
            biased;
            () = queue.until(has_something_urgent) => {
                queue.queue_sync(SyncTrigger::Background);
                Ok(None)
            }
            result = self.exchange(trigger, backend) => result,
        };
        match &result {
            // Nothing is saved either, because the data folder may have been closed by now.
            Ok(None) => return result,
            Ok(Some(_)) => self.schedule.note_success(Instant::now()),
            Err(error) => self.schedule.note_failure(error, Instant::now()),
        }
        backend.finish_sync(result.as_ref().err());
        result
    }

    async fn exchange(&mut self, trigger: SyncTrigger, backend: &mut dyn Backend) -> TaskResult {
        let (provider, state) = backend.connect().await?;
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
        if trigger.is_only_to_send() && exchange.unsent()?.is_empty() {
            return Ok(None);
        }
        exchange.run().await?;
        let event = SyncEvent::Synced { pulled: exchange.pulled, pushed: exchange.pushed };
        state.last_success = Some((self.clock)());
        mirror_achievements(provider, history, &mut self.mirrored).await?;
        backend.after_exchange().await?;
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

/// A command from the player or the exit breaks off a sync, which may be long or hang.
fn has_something_urgent(state: &QueueState) -> bool {
    state.closed || state.commands.iter().any(|command| command.task() != SyncTask::Sync)
}
