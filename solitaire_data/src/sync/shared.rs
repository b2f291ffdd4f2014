//! What the game and the sync thread share. The lock is never held during work.

use std::{
    collections::VecDeque,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use solitaire_sync::wire::{AccountDeletion, Credentials, PasswordChange};
use tokio::sync::Notify;

use super::{
    error::SyncError,
    status::{SyncEvent, SyncFailure, SyncStatus, SyncTask},
};
use crate::threads::Wake;

pub enum SyncCommand {
    SignIn { address: String, route: &'static str, credentials: Credentials },
    ConfirmUpload(bool),
    Sync(SyncTrigger),
    ChangePassword(PasswordChange),
    DeleteAccount(AccountDeletion),
    SignOut,
}

/// Why a sync is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SyncTrigger {
    /// The player asked, so refused records get another chance.
    Asked,
    /// The game started, or one has ended. This waits for a back-off to end.
    Routine,
    /// A back-off has ended.
    Retry,
    /// The game is closing, so only sending matters.
    Exit,
}

impl SyncCommand {
    pub fn task(&self) -> SyncTask {
        match self {
            Self::SignIn { .. } | Self::ConfirmUpload(_) => SyncTask::SignIn,
            Self::Sync(_) => SyncTask::Sync,
            Self::ChangePassword(_) => SyncTask::ChangePassword,
            Self::DeleteAccount(_) => SyncTask::DeleteAccount,
            Self::SignOut => SyncTask::SignOut,
        }
    }
}

#[derive(Default)]
pub struct SharedState {
    pub queue: VecDeque<SyncCommand>,
    pub running: Option<SyncTask>,
    pub status: SyncStatus,
    pub events: Vec<SyncEvent>,
    pub closed: bool,
}

impl SharedState {
    pub fn busy(&self) -> Option<SyncTask> {
        self.running.or(self.queue.front().map(SyncCommand::task))
    }

    pub fn fail(&mut self, task: SyncTask, error: SyncError) {
        let failure = SyncFailure { task, error };
        self.events.push(SyncEvent::Failed(failure.clone()));
        self.status.failure = Some(failure);
    }
}

pub struct Shared {
    contents: Mutex<SharedState>,
    to_worker: Notify,
    to_game: Condvar,
    wake: Wake,
}

impl Shared {
    pub fn new(wake: Wake) -> Self {
        Self { contents: Mutex::default(), to_worker: Notify::new(), to_game: Condvar::new(), wake }
    }

    pub fn lock(&self) -> MutexGuard<'_, SharedState> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes a change and tells both sides.
    pub fn update<T>(&self, change: impl FnOnce(&mut SharedState) -> T) -> T {
        let result = change(&mut self.lock());
        self.to_worker.notify_one();
        self.to_game.notify_all();
        (self.wake)();
        result
    }

    /// For the sync thread: asks for a sync after whatever else is waiting.
    pub fn queue_sync(&self, trigger: SyncTrigger) {
        self.update(|contents| {
            if !contents.closed {
                contents.queue.push_back(SyncCommand::Sync(trigger));
            }
        });
    }

    /// For the sync thread: waits until `condition` holds.
    pub async fn until(&self, condition: impl Fn(&SharedState) -> bool) {
        while !condition(&self.lock()) {
            self.to_worker.notified().await;
        }
    }

    /// For the game: waits until no work is left, and returns whether that came in time.
    pub fn wait_until_idle(&self, timeout: Duration) -> bool {
        let waited = self
            .to_game
            .wait_timeout_while(self.lock(), timeout, |contents| contents.busy().is_some());
        !waited.unwrap_or_else(PoisonError::into_inner).1.timed_out()
    }
}
