//! The sync thread. It is the only one to touch the network, the vault and `sync.json`.

pub mod account;
pub mod syncing;

use std::{path::PathBuf, sync::Arc};

use solitaire_sync::RecordSet;
use tokio::time::{Instant, timeout_at};

use crate::{
    store::{clock::Clock, error::HistoryError, history::History},
    sync::{
        error::SyncError,
        server::{provider::ServerProvider, token_store::TokenVault},
        shared::{Shared, SyncCommand, SyncTrigger},
        state_file::AccountFile,
        status::{SyncEvent, SyncTask},
    },
    threads::ThreadJob,
};

/// What a command came to, if it is anything to tell.
type TaskResult = Result<Option<SyncEvent>, SyncError>;

pub struct SyncWorker {
    history: History,
    vault: Arc<dyn TokenVault>,
    clock: Clock,
    shared: Arc<Shared>,
    state: Option<AccountFile>,
    /// Opened when first needed, since the keyring may prompt.
    remote: Option<Arc<ServerProvider>>,
    /// A sign-in that waits for the player's consent.
    candidate: Option<ServerProvider>,
    /// Worked out at the first sync, and kept up from then on.
    on_server: Option<RecordSet>,
    failures_in_a_row: u32,
    retry_at: Option<Instant>,
}

impl SyncWorker {
    pub fn new(
        history: History,
        vault: Arc<dyn TokenVault>,
        clock: Clock,
        state: Option<AccountFile>,
        shared: Arc<Shared>,
    ) -> Self {
        let (remote, candidate, on_server, retry_at) = Default::default();
        Self {
            history,
            vault,
            clock,
            shared,
            state,
            remote,
            candidate,
            on_server,
            failures_in_a_row: 0,
            retry_at,
        }
    }

    pub fn start(self) -> Result<(), SyncError> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime =
            runtime.map_err(|error| SyncError::Local(format!("sync cannot start: {error}")))?;
        let threads = self.history.threads().clone();
        threads.spawn(ThreadJob::Sync, move || runtime.block_on(self.run()));
        Ok(())
    }

    async fn run(mut self) {
        while let Some(command) = self.next_command().await {
            let task = command.task();
            let result = match command {
                SyncCommand::SignIn { address, route, credentials } => {
                    self.sign_in(&address, route, &credentials).await
                }
                SyncCommand::ConfirmUpload(upload) => self.confirm_upload(upload),
                SyncCommand::Sync(trigger) => self.sync(trigger).await,
                SyncCommand::ChangePassword(change) => self.change_password(&change).await,
                SyncCommand::DeleteAccount(deletion) => self.delete_account(&deletion).await,
                SyncCommand::SignOut => self.sign_out().map(|()| Some(SyncEvent::SignedOut)),
            };
            if result == Err(SyncError::SignInEnded) {
                // The ending is the news, whatever else goes wrong in tidying up.
                self.sign_out().ok();
            }
            self.report(task, result);
        }
    }

    /// `None` when the game has closed.
    async fn next_command(&mut self) -> Option<SyncCommand> {
        let arrival = self.shared.until(|contents| contents.closed || !contents.queue.is_empty());
        match self.retry_at {
            Some(deadline) => drop(timeout_at(deadline, arrival).await),
            None => arrival.await,
        }
        self.shared.update(|contents| {
            let command =
                contents.queue.pop_front().unwrap_or(SyncCommand::Sync(SyncTrigger::Retry));
            contents.running = (!contents.closed).then(|| command.task());
            contents.running.map(|_| command)
        })
    }

    fn report(&self, task: SyncTask, result: TaskResult) {
        self.shared.update(|contents| {
            contents.running = None;
            if let Some(state) = &self.state {
                state.show(&mut contents.status);
            }
            match result {
                Ok(None) => {}
                Ok(Some(event)) => {
                    // A sync in the background does not wipe away "wrong password".
                    contents
                        .status
                        .failure
                        .take_if(|failure| task != SyncTask::Sync || failure.task == task);
                    contents.events.push(event);
                }
                Err(error) => contents.fail(task, error),
            }
        });
    }

    fn folder(&self) -> Result<PathBuf, SyncError> {
        Ok(self.history.folder().ok_or(HistoryError::NoFolder)?.to_owned())
    }

    fn save(&self) -> Result<(), SyncError> {
        self.state.as_ref().map_or(Ok(()), |state| state.save(&self.folder()?))
    }

    /// The signed-in account.
    fn remote(&mut self) -> Result<Arc<ServerProvider>, SyncError> {
        if let Some(remote) = &self.remote {
            return Ok(remote.clone());
        }
        let state =
            self.state.as_ref().filter(|state| state.signed_in).ok_or(SyncError::SignInEnded)?;
        let remote =
            ServerProvider::resume(state.account.clone(), &self.folder()?, self.vault.clone())?;
        Ok(self.remote.insert(Arc::new(remote)).clone())
    }
}

impl Drop for SyncWorker {
    /// After a panic, the game must neither show sync as busy nor wait for it on exit.
    fn drop(&mut self) {
        self.shared.update(|contents| {
            (contents.closed, contents.running) = (true, None);
            contents.queue.clear();
        });
    }
}
