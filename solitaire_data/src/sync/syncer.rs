//! Runs a sync, and notes how it ends. It works with any provider.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
};

use solitaire_core::Achievement;
use solitaire_sync::RecordSet;
use tokio::time::Instant;

use super::{
    backend::{Admission, Backend},
    command::{SyncTrigger, TaskResult},
    error::SyncError,
    exchange::{Exchange, Interruption},
    provider::SyncProvider,
    schedule::Schedule,
    status::{SyncEvent, SyncTask},
    unfinished,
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
    /// The name under which the history has the provider's unfinished games.
    provider_name: Option<&'static str>,
    /// As [`Exchange::while_no_games`].
    first_games: Arc<Mutex<()>>,
}

impl Syncer {
    pub fn new(history: History, clock: Clock, first_games: Arc<Mutex<()>>) -> Self {
        Self {
            history,
            clock,
            on_server: None,
            mirrored: HashSet::new(),
            schedule: Schedule::default(),
            provider_name: None,
            first_games,
        }
    }

    /// When a sync is due that no one has asked for.
    pub fn next_due(&self) -> Option<Instant> {
        self.schedule.next()
    }

    /// Forgets what the provider holds and when to try it, because it may be another one now.
    pub fn start_over(&mut self) {
        if let Some(name) = self.provider_name {
            self.history.set_published(name, Vec::new());
        }
        *self = Self::new(self.history.clone(), self.clock.clone(), self.first_games.clone());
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
        let result = tokio::select! {
            biased;
            () = queue.until(has_something_urgent) => {
                queue.queue_sync(SyncTrigger::Background);
                Ok(None)
            }
            result = self.exchange(trigger, backend) => match result {
                Ok(event) => Ok(event),
                Err(Interruption::Failed(error)) => Err(error),
                Err(Interruption::HasGamesNow) => {
                    queue.queue_sync(SyncTrigger::Background);
                    Ok(None)
                }
            },
        };
        match &result {
            // Nothing is saved either, because the data folder may have been closed by now.
            Ok(None) => return result,
            Ok(Some(_)) => self.schedule.note_success(Instant::now()),
            Err(error) => {
                self.schedule.note_failure(error, Instant::now());
                backend.note_failure(error);
            }
        }
        backend.save_state();
        result
    }

    async fn exchange(
        &mut self,
        trigger: SyncTrigger,
        backend: &mut dyn Backend,
    ) -> Result<Option<SyncEvent>, Interruption> {
        let provider = backend.connect().await?;
        let (provider, history) = (&*provider, &self.history);
        self.provider_name = Some(provider.backend_name());
        let progress = &mut backend.state()?.progress;
        let on_server = match &mut self.on_server {
            Some(known) => known,
            unknown => unknown.insert(progress.on_server(history)?),
        };
        if trigger == SyncTrigger::Asked {
            progress.retry_refused();
        }
        if trigger.is_only_to_send()
            && progress.unsent(history, on_server)?.is_empty()
            && !unfinished::has_news(provider, backend, history)?
        {
            return Ok(None);
        }

        let admission = backend.admit(trigger).await?;
        let while_no_games = (admission == Admission::WhileNoGames).then_some(&*self.first_games);
        let progress = &mut backend.state()?.progress;
        let mut exchange = Exchange {
            provider,
            history,
            progress,
            on_server,
            while_no_games,
            pulled: 0,
            pushed: 0,
        };
        exchange.run().await?;
        let event = SyncEvent::Synced { pulled: exchange.pulled, pushed: exchange.pushed };
        unfinished::exchange(provider, backend, history).await?;
        mirror_achievements(provider, history, &mut self.mirrored).await?;
        backend.after_exchange(trigger).await?;
        backend.state()?.last_success = Some((self.clock)());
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
