//! A sync thread. It does the commands of its queue in order, and reports on each.

use std::{
    future,
    sync::{Arc, Mutex},
};

use tokio::time::sleep_until;

use super::{
    backend::Backend,
    command::{SyncCommand, SyncTrigger, TaskResult},
    error::SyncError,
    status::{SyncEvent, SyncTask},
    syncer::Syncer,
    work_queue::{QueueState, WorkQueue},
};
use crate::{
    store::{clock::Clock, history::History},
    threads::{ThreadJob, Threads},
};

/// The account and the shared folder have one each, so that neither can hold up the other.
pub struct SyncWorker {
    backend: Box<dyn Backend>,
    syncer: Syncer,
    queue: Arc<WorkQueue>,
    /// The other worker's queue. It sends on what this one pulls.
    other: Arc<WorkQueue>,
    threads: Threads,
}

impl SyncWorker {
    pub fn new(
        history: History,
        backend: Box<dyn Backend>,
        clock: Clock,
        queue: Arc<WorkQueue>,
        other: Arc<WorkQueue>,
        first_games: Arc<Mutex<()>>,
    ) -> Self {
        let threads = history.threads().clone();
        let worker = Self {
            backend,
            syncer: Syncer::new(history, clock, first_games),
            queue,
            other,
            threads,
        };
        worker.publish_backend(&mut worker.queue.lock());
        worker
    }

    pub fn queue(&self) -> Arc<WorkQueue> {
        self.queue.clone()
    }

    pub fn start(self) -> Result<(), SyncError> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime =
            runtime.map_err(|error| SyncError::Local(format!("sync cannot start: {error}")))?;
        let threads = self.threads.clone();
        threads.spawn(ThreadJob::Sync, move || {
            runtime.block_on(self.run());
            runtime.shutdown_background();
        });
        Ok(())
    }

    async fn run(mut self) {
        while let Some(command) = self.next_command().await {
            let (task, backend) = (command.task(), &mut *self.backend);
            if self.other.lock().is_in_use {
                backend.end_presumption();
            }
            let result = match command {
                SyncCommand::Sync(trigger) => self.syncer.sync(trigger, backend, &self.queue).await,
                SyncCommand::Account(command) => backend.run_account_command(command).await,
                SyncCommand::Folder(command) => backend.run_folder_command(command).await,
            };
            match result {
                Ok(Some(SyncEvent::SignedIn | SyncEvent::FolderChosen)) => {
                    self.syncer.start_over();
                    self.queue.queue_sync(SyncTrigger::Asked);
                }
                Ok(Some(SyncEvent::DailyTableJoined)) => {
                    self.queue.queue_sync(SyncTrigger::Background);
                }
                Ok(Some(SyncEvent::Synced { pulled: 1.., .. })) => {
                    self.other.queue_sync_if_in_use(SyncTrigger::Background);
                }
                Err(SyncError::SignInEnded) => backend.end_sign_in().await,
                _ => {}
            }
            if !backend.is_in_use() {
                self.syncer.start_over();
            }
            self.report(task, result);
        }
    }

    /// Waits for a command, a timer or a change. `None` means that the game has closed.
    async fn next_command(&mut self) -> Option<SyncCommand> {
        let due = self.syncer.next_due();
        let timer = async {
            match due {
                Some(due) => sleep_until(due).await,
                None => future::pending().await,
            }
        };
        tokio::select! {
            biased;
            () = self.queue.until(|state| state.closed || !state.commands.is_empty()) => {}
            () = timer => {}
            () = self.backend.wait_for_change() => {}
        }
        self.queue.update(|state| {
            if state.closed {
                return None;
            }
            let command =
                state.commands.pop_front().unwrap_or(SyncCommand::Sync(SyncTrigger::Background));
            state.running = Some(command.task());
            Some(command)
        })
    }

    fn report(&self, task: SyncTask, result: TaskResult) {
        self.queue.update(|state| {
            state.running = None;
            self.publish_backend(state);
            match result {
                Ok(None) => {}
                Ok(Some(event)) => state.succeed(task, event),
                Err(error) => state.fail(task, error),
            }
        });
    }

    fn publish_backend(&self, state: &mut QueueState) {
        state.is_in_use = self.backend.is_in_use();
        self.backend.fill_status(&mut state.status);
        // A question that the game has answered already must not come back meanwhile.
        if state.commands.iter().any(SyncCommand::is_answer) {
            state.status.question = None;
        }
    }
}

impl Drop for SyncWorker {
    /// After a panic, the game must neither show sync as busy nor wait for it on exit.
    fn drop(&mut self) {
        self.queue.lock().running = None;
        self.queue.close();
    }
}
