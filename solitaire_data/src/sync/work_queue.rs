//! What the game and a sync thread share. The lock is never held during work.

use std::{
    collections::VecDeque,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::sync::Notify;

use super::{
    command::{SyncCommand, SyncTrigger},
    error::SyncError,
    status::{SyncEvent, SyncFailure, SyncStatus, SyncTask},
};
use crate::threads::Wake;

/// What the lock of a [`WorkQueue`] guards.
#[derive(Default)]
pub struct QueueState {
    pub commands: VecDeque<SyncCommand>,
    pub running: Option<SyncTask>,
    pub status: SyncStatus,
    pub events: Vec<SyncEvent>,
    /// Whether the backend has anything to sync with.
    pub is_in_use: bool,
    /// Unlike the status's failure, this stays until a sync succeeds or is no longer wanted.
    pub last_sync_error: Option<SyncError>,
    pub closed: bool,
}

impl QueueState {
    pub fn busy(&self) -> Option<SyncTask> {
        self.running.or(self.commands.front().map(SyncCommand::task))
    }

    /// Adds a command, unless it is a sync of a kind that is waiting at the end already.
    pub fn push(&mut self, command: SyncCommand) {
        let mut waiting_syncs = self.commands.iter().rev().map_while(SyncCommand::trigger);
        let is_repeated = waiting_syncs.any(|waiting| Some(waiting) == command.trigger());
        if !is_repeated && !self.closed {
            self.commands.push_back(command);
        }
    }

    pub fn succeed(&mut self, task: SyncTask, event: SyncEvent) {
        use SyncEvent::*;
        // A sync in the background must not clear a failure such as "wrong password".
        self.status.failure.take_if(|failure| task != SyncTask::Sync || failure.task == task);
        if !self.is_in_use || matches!(event, Synced { .. } | SignedIn | FolderChosen) {
            self.last_sync_error = None;
        }
        self.events.push(event);
    }

    pub fn fail(&mut self, task: SyncTask, error: SyncError) {
        if task == SyncTask::Sync || error == SyncError::SignInEnded {
            self.last_sync_error = Some(error.clone());
        }
        let failure = SyncFailure { task, error };
        self.events.push(SyncEvent::Failed(failure.clone()));
        self.status.failure = Some(failure);
    }
}

/// The commands for the sync thread, and the status and events that come back.
pub struct WorkQueue {
    state: Mutex<QueueState>,
    to_worker: Notify,
    to_game: Condvar,
    wake: Wake,
}

impl WorkQueue {
    pub fn new(wake: Wake) -> Self {
        Self { state: Mutex::default(), to_worker: Notify::new(), to_game: Condvar::new(), wake }
    }

    pub fn lock(&self) -> MutexGuard<'_, QueueState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes a change and tells both sides.
    pub fn update<T>(&self, change: impl FnOnce(&mut QueueState) -> T) -> T {
        let result = change(&mut self.lock());
        self.to_worker.notify_one();
        self.to_game.notify_all();
        (self.wake)();
        result
    }

    /// Drops the waiting commands and takes no more, which ends the sync thread.
    pub fn close(&self) {
        self.update(|state| {
            state.closed = true;
            state.commands.clear();
        });
    }

    /// For the sync thread: asks for a sync after whatever else is waiting.
    pub fn queue_sync(&self, trigger: SyncTrigger) {
        self.update(|state| state.push(SyncCommand::Sync(trigger)));
    }

    /// For the other sync thread. This queue's own has been started if its backend is in use.
    pub fn queue_sync_if_in_use(&self, trigger: SyncTrigger) {
        let is_in_use = self.lock().is_in_use;
        if is_in_use {
            self.queue_sync(trigger);
        }
    }

    /// For the sync thread: waits until `condition` holds.
    pub async fn until(&self, condition: impl Fn(&QueueState) -> bool) {
        while !condition(&self.lock()) {
            self.to_worker.notified().await;
        }
    }

    /// For the game: waits until no work is left, and returns whether that came in time.
    pub fn wait_until_idle(&self, timeout: Duration) -> bool {
        let waited =
            self.to_game.wait_timeout_while(self.lock(), timeout, |state| state.busy().is_some());
        !waited.unwrap_or_else(PoisonError::into_inner).1.timed_out()
    }
}
