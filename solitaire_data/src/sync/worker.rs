//! The sync thread. It does the commands of the queue in order, and reports on each.

use std::sync::Arc;

use tokio::time::timeout_at;

use super::{
    backend::Backend,
    command::{SyncCommand, SyncTrigger, TaskResult},
    error::SyncError,
    status::{SyncEvent, SyncTask},
    syncer::Syncer,
    work_queue::WorkQueue,
};
use crate::{
    store::{clock::Clock, history::History},
    threads::{ThreadJob, Threads},
};

pub struct SyncWorker {
    backend: Box<dyn Backend>,
    syncer: Syncer,
    queue: Arc<WorkQueue>,
    threads: Threads,
}

impl SyncWorker {
    pub fn new(
        history: History,
        backend: Box<dyn Backend>,
        clock: Clock,
        queue: Arc<WorkQueue>,
    ) -> Self {
        let threads = history.threads().clone();
        Self { backend, syncer: Syncer::new(history, clock), queue, threads }
    }

    pub fn start(self) -> Result<(), SyncError> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime =
            runtime.map_err(|error| SyncError::Local(format!("sync cannot start: {error}")))?;
        let threads = self.threads.clone();
        threads.spawn(ThreadJob::Sync, move || runtime.block_on(self.run()));
        Ok(())
    }

    async fn run(mut self) {
        while let Some(command) = self.next_command().await {
            let (task, backend) = (command.task(), &mut *self.backend);
            let result = match command {
                SyncCommand::Sync(trigger) => self.syncer.sync(trigger, backend, &self.queue).await,
                SyncCommand::Account(command) => {
                    backend.run_account_command(command, &self.queue).await
                }
            };
            match result {
                Ok(Some(SyncEvent::SignedIn)) => self.syncer.forget_account(),
                Err(SyncError::SignInEnded) => backend.end_sign_in(),
                _ => {}
            }
            if !backend.is_signed_in() {
                self.syncer.forget_account();
                self.syncer.cancel_retries();
            }
            self.report(task, result);
        }
    }

    /// Waits for a command or for the end of a back-off. `None` means that the game has closed.
    async fn next_command(&mut self) -> Option<SyncCommand> {
        let arrival = self.queue.until(|state| state.closed || !state.commands.is_empty());
        match self.syncer.retry_at() {
            Some(deadline) => drop(timeout_at(deadline, arrival).await),
            None => arrival.await,
        }
        self.queue.update(|state| {
            if state.closed {
                return None;
            }
            let command =
                state.commands.pop_front().unwrap_or(SyncCommand::Sync(SyncTrigger::Retry));
            state.running = Some(command.task());
            Some(command)
        })
    }

    fn report(&self, task: SyncTask, result: TaskResult) {
        self.queue.update(|state| {
            state.running = None;
            self.backend.fill_status(&mut state.status);
            match result {
                Ok(None) => {}
                Ok(Some(event)) => {
                    // A sync in the background must not clear a failure such as "wrong password".
                    state
                        .status
                        .failure
                        .take_if(|failure| task != SyncTask::Sync || failure.task == task);
                    state.events.push(event);
                }
                Err(error) => state.fail(task, error),
            }
        });
    }
}

impl Drop for SyncWorker {
    /// After a panic, the game must neither show sync as busy nor wait for it on exit.
    fn drop(&mut self) {
        self.queue.lock().running = None;
        self.queue.close();
    }
}
