//! The game's end of one sync thread, which is started when it first has work.

use std::sync::{Arc, Mutex, PoisonError};

use super::{
    command::SyncCommand,
    status::{SyncSign, SyncStatus, SyncTask},
    work_queue::WorkQueue,
    worker::SyncWorker,
};

/// Dropping it breaks off any sync, without waiting.
pub struct WorkerHandle {
    pub queue: Arc<WorkQueue>,
    unstarted: Mutex<Option<SyncWorker>>,
}

impl WorkerHandle {
    pub fn new(worker: SyncWorker) -> Self {
        Self { queue: worker.queue(), unstarted: Mutex::new(Some(worker)) }
    }

    /// The status of this thread's backend alone.
    pub fn status(&self) -> SyncStatus {
        let state = self.queue.lock();
        let busy = state.busy();
        let sign = match &state.last_sync_error {
            Some(error) => SyncSign::Failing(error.clone()),
            None if !state.is_in_use => SyncSign::Off,
            None if state.status.refused > 0 || state.status.unfinished_are_refused => {
                SyncSign::Partial
            }
            None if busy == Some(SyncTask::Sync) => SyncSign::Syncing,
            None => SyncSign::Synced,
        };
        SyncStatus { sign, busy, ..state.status.clone() }
    }

    pub fn ask_if_in_use(&self, command: SyncCommand) {
        let is_in_use = self.queue.lock().is_in_use;
        if is_in_use {
            self.ask(command);
        }
    }

    pub fn ask(&self, command: SyncCommand) {
        let task = command.task();
        self.queue.update(|state| {
            if command.is_from_the_player() {
                state.status.failure = None;
            }
            state.push(command);
        });
        let worker = self.unstarted.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(Err(error)) = worker.map(SyncWorker::start) {
            self.queue.update(|state| state.fail(task, error));
            self.queue.close();
        }
    }
}

impl Drop for WorkerHandle {
    fn drop(&mut self) {
        self.queue.close();
    }
}
