//! The game's side of sync.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use solitaire_sync::wire::{AccountDeletion, Credentials, PasswordChange, route};

use super::{
    backend::Backend,
    command::{AccountCommand, SyncCommand, SyncTrigger},
    provider::SyncProvider,
    provider_backend::ProviderBackend,
    server::{account::ServerAccount, account_file::AccountFile, token_store::TokenStore},
    status::{SyncEvent, SyncStatus, SyncTask},
    work_queue::WorkQueue,
    worker::SyncWorker,
};
use crate::{
    store::{clock::Clock, history::History},
    threads::Wake,
};

/// The most that [`SyncClient::finish`] waits.
const EXIT_WAIT: Duration = Duration::from_secs(2);

/// Takes requests without waiting, and does them in order on a thread of its own.
///
/// Each sync first offers the games in play to other devices. What it brings in arrives
/// through [`Store::poll`](crate::Store::poll), like any other change to the history.
pub struct SyncClient {
    queue: Arc<WorkQueue>,
    /// A provider that handles its own sign-in, which can change at any time.
    provider: Option<Arc<dyn SyncProvider>>,
    /// The worker, until there is something for it to do.
    unstarted: Mutex<Option<SyncWorker>>,
}

impl SyncClient {
    /// Reads `sync.json` from the history's folder and, if the player is signed in, starts a sync.
    /// `wake` is called, from any thread, whenever the status or the events may have changed.
    pub fn new(
        history: History,
        token_store: Arc<dyn TokenStore>,
        clock: Clock,
        wake: Wake,
    ) -> Self {
        let queue = WorkQueue::new(wake);
        let file = history.folder().map_or(Ok(None), AccountFile::load).unwrap_or_else(|error| {
            queue.lock().fail(SyncTask::Sync, error);
            None
        });
        let backend = ServerAccount::new(history.clone(), token_store, file);
        Self::start(history, Box::new(backend), None, clock, queue)
    }

    /// Syncs with `provider` instead of a server, whenever it is authenticated. The provider
    /// handles its own sign-in, so the methods for accounts report a failure.
    pub fn with_provider(
        history: History,
        provider: Arc<dyn SyncProvider>,
        clock: Clock,
        wake: Wake,
    ) -> Self {
        let backend = ProviderBackend::new(provider.clone(), history.folder());
        Self::start(history, Box::new(backend), Some(provider), clock, WorkQueue::new(wake))
    }

    fn start(
        history: History,
        backend: Box<dyn Backend>,
        provider: Option<Arc<dyn SyncProvider>>,
        clock: Clock,
        queue: WorkQueue,
    ) -> Self {
        backend.fill_status(&mut queue.lock().status);
        let queue = Arc::new(queue);
        let worker = SyncWorker::new(history, backend, clock, queue.clone());
        let client = Self { queue, provider, unstarted: Mutex::new(Some(worker)) };
        client.sync_soon();
        client
    }

    /// Where sync stands.
    pub fn status(&self) -> SyncStatus {
        let is_authenticated = self.provider.as_ref().map(|provider| provider.is_authenticated());
        let state = self.queue.lock();
        let signed_in = is_authenticated.unwrap_or(state.status.signed_in);
        SyncStatus { signed_in, busy: state.busy(), ..state.status.clone() }
    }

    /// What has happened since the last call, oldest first.
    pub fn poll(&self) -> Vec<SyncEvent> {
        std::mem::take(&mut self.queue.lock().events)
    }

    /// Creates an account and signs in to it. Pass the text as typed; `invite` may be empty.
    pub fn create_account(&self, address: &str, name: &str, password: &str, invite: &str) {
        let invite = Some(invite.trim().to_owned()).filter(|code| !code.is_empty());
        self.authenticate(route::REGISTER, address, name, password, invite);
    }

    /// Signs in and syncs, unless that raises a [`SyncStatus::question`]. Pass the text as typed.
    pub fn sign_in(&self, address: &str, name: &str, password: &str) {
        self.authenticate(route::LOGIN, address, name, password, None);
    }

    /// Answers the [`SyncStatus::question`]. With `false`, all is as it was before signing in.
    pub fn confirm_upload(&self, upload: bool) {
        if self.queue.lock().status.question.take().is_some() {
            self.ask(SyncCommand::Account(AccountCommand::ConfirmUpload(upload)));
        }
    }

    /// Syncs because the player asked: at once, and sending refused records again.
    pub fn sync_now(&self) {
        self.ask_if_signed_in(SyncCommand::Sync(SyncTrigger::Asked));
    }

    /// Syncs, as after a finished game. While the server is away, this waits for the next retry.
    pub fn sync_soon(&self) {
        self.ask_if_signed_in(SyncCommand::Sync(SyncTrigger::Routine));
    }

    /// Changes the password. This device stays signed in, and all others are signed out.
    pub fn change_password(&self, password: &str, new_password: &str) {
        let change =
            PasswordChange { password: password.into(), new_password: new_password.into() };
        self.ask_if_signed_in(SyncCommand::Account(AccountCommand::ChangePassword(change)));
    }

    /// Deletes the account and all that the server holds for it. The local history stays.
    pub fn delete_account(&self, password: &str) {
        let deletion = AccountDeletion { password: password.into() };
        self.ask_if_signed_in(SyncCommand::Account(AccountCommand::Delete(deletion)));
    }

    /// Breaks off any sync and forgets the tokens. The local history stays.
    pub fn sign_out(&self) {
        self.ask_if_signed_in(SyncCommand::Account(AccountCommand::SignOut));
    }

    /// On exit, after saving the table and before dropping the store: sends what the server lacks,
    /// waiting 2 s at most, and ends the thread. Whatever is left goes at the next start.
    pub fn finish(&self) {
        self.ask_if_signed_in(SyncCommand::Sync(SyncTrigger::Exit));
        self.wait_until_idle(EXIT_WAIT);
        self.queue.close();
    }

    /// Waits until nothing is [busy](SyncStatus::busy), and returns whether that came within
    /// `timeout`. Not for the main thread of a running game.
    pub fn wait_until_idle(&self, timeout: Duration) -> bool {
        self.queue.wait_until_idle(timeout)
    }

    fn authenticate(
        &self,
        route: &'static str,
        address: &str,
        name: &str,
        password: &str,
        invite: Option<String>,
    ) {
        let credentials = Credentials {
            username: name.trim().into(),
            password: password.into(),
            invite,
            device_name: None,
        };
        let sign_in = AccountCommand::SignIn { address: address.into(), route, credentials };
        self.ask(SyncCommand::Account(sign_in));
    }

    fn ask_if_signed_in(&self, command: SyncCommand) {
        if self.status().signed_in {
            self.ask(command);
        }
    }

    fn ask(&self, command: SyncCommand) {
        let task = command.task();
        self.queue.update(|state| {
            if !matches!(command, SyncCommand::Sync(SyncTrigger::Routine | SyncTrigger::Exit)) {
                state.status.failure = None;
            }
            let repeated = matches!(
                (state.commands.back(), &command),
                (Some(SyncCommand::Sync(waiting)), SyncCommand::Sync(asked)) if waiting == asked
            );
            if !repeated && !state.closed {
                state.commands.push_back(command);
            }
        });
        let worker = self.unstarted.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(Err(error)) = worker.map(SyncWorker::start) {
            self.queue.update(|state| state.fail(task, error));
            self.queue.close();
        }
    }
}

impl Drop for SyncClient {
    /// Breaks off any sync, without waiting.
    fn drop(&mut self) {
        self.queue.close();
    }
}
