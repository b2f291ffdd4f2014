//! What the game and the sync thread share. The lock is never held during work.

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
    pub closed: bool,
}

impl QueueState {
    pub fn busy(&self) -> Option<SyncTask> {
        self.running.or(self.commands.front().map(SyncCommand::task))
    }

    pub fn fail(&mut self, task: SyncTask, error: SyncError) {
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
        self.update(|state| {
            if !state.closed {
                state.commands.push_back(SyncCommand::Sync(trigger));
            }
        });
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
