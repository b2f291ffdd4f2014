//! The game's side of sync.

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use chrono::NaiveDate;
use solitaire_sync::wire::{AccountDeletion, Credentials, PasswordChange, route};

use super::{
    backend::Backend,
    command::{AccountCommand, FolderCommand, SyncCommand, SyncTrigger},
    folder::backend::FolderBackend,
    provider::SyncProvider,
    provider_backend::ProviderBackend,
    question::Answer,
    server::{account::ServerAccount, token_store::TokenStore},
    state_file::StateFile,
    status::{FolderStatus, SyncEvent, SyncStatus, SyncTask},
    work_queue::WorkQueue,
    worker::SyncWorker,
    worker_handle::WorkerHandle,
};
use crate::{
    store::{clock::Clock, history::History},
    threads::Wake,
};

/// The most that [`SyncClient::finish`] waits.
const EXIT_WAIT: Duration = Duration::from_secs(2);

/// What a [`SyncClient`] syncs with, besides a shared folder.
pub enum ProviderChoice {
    /// The server that the player signs in to. The sign-in is kept in this store.
    Server(Arc<dyn TokenStore>),
    /// This provider, whenever it is authenticated. It handles its own sign-in, so the methods for
    /// accounts report a failure.
    Other(Arc<dyn SyncProvider>),
}

/// Takes requests without waiting, and does them in order on other threads. Dropping it breaks
/// off any sync.
///
/// A player may have an account, a shared folder, or both: each sync then goes to both. What a
/// sync brings in arrives through [`Store::poll`](crate::Store::poll), like any other change to
/// the history.
pub struct SyncClient {
    account: WorkerHandle,
    folder: WorkerHandle,
    /// A provider that handles its own sign-in, which can change at any time.
    provider: Option<Arc<dyn SyncProvider>>,
}

impl SyncClient {
    /// Reads `sync.json` and `sync-folder.json` from the history's folder, and starts a sync if
    /// there is anything to sync with. `wake` is called, from any thread, whenever the status or
    /// the events may have changed.
    pub fn new(
        history: History,
        token_store: Arc<dyn TokenStore>,
        clock: Clock,
        wake: Wake,
    ) -> Self {
        Self::with_provider(history, ProviderChoice::Server(token_store), clock, wake)
    }

    /// Like [`SyncClient::new`], with a choice of what is synced with besides a shared folder.
    pub fn with_provider(
        history: History,
        choice: ProviderChoice,
        clock: Clock,
        wake: Wake,
    ) -> Self {
        let queue = WorkQueue::new(wake.clone());
        let (backend, provider): (Box<dyn Backend>, _) = match choice {
            ProviderChoice::Server(tokens) => {
                let saved = load(&history, &queue);
                (Box::new(ServerAccount::new(history.clone(), clock.clone(), tokens, saved)), None)
            }
            ProviderChoice::Other(provider) => {
                (Box::new(ProviderBackend::new(provider.clone(), history.folder())), Some(provider))
            }
        };
        let (queue, folder_queue) = (Arc::new(queue), Arc::new(WorkQueue::new(wake)));
        let folder = Box::new(FolderBackend::new(
            history.clone(),
            clock.clone(),
            load(&history, &folder_queue),
        ));
        let first_games = Arc::default();
        let handle = |backend, own: &Arc<WorkQueue>, other: &Arc<WorkQueue>| {
            let (history, clock) = (history.clone(), clock.clone());
            let (own, other, first_games) = (own.clone(), other.clone(), Arc::clone(&first_games));
            WorkerHandle::new(SyncWorker::new(history, backend, clock, own, other, first_games))
        };
        let account = handle(backend, &queue, &folder_queue);
        let client = Self { account, folder: handle(folder, &folder_queue, &queue), provider };
        client.sync_soon();
        client
    }

    /// Where sync stands.
    pub fn status(&self) -> SyncStatus {
        let (account, folder) = (self.account.status(), self.folder.status());
        let SyncStatus { busy, last_success, failure, .. } = folder;
        SyncStatus {
            sign: account.sign.or_worse(folder.sign),
            question: account.question.or(folder.question),
            folder: FolderStatus { path: folder.folder.path, busy, last_success, failure },
            signed_in: self.provider.as_ref().map_or(account.signed_in, |it| it.is_authenticated()),
            ..account
        }
    }

    /// What has happened since the last call: to the account, then to the folder, oldest first.
    pub fn poll(&self) -> Vec<SyncEvent> {
        self.workers().map(|worker| std::mem::take(&mut worker.queue.lock().events)).concat()
    }

    /// Syncs because the player asked: at once, and sending refused records again.
    pub fn sync_now(&self) {
        self.sync(SyncTrigger::Asked);
    }

    /// Syncs, as after a finished game. After a failure, this waits for the next retry.
    pub fn sync_soon(&self) {
        self.sync(SyncTrigger::Routine);
    }

    /// When the window gets the focus: pulls at once, even during a back-off, and again 3 s later.
    /// Calls within those 3 s cost nothing more.
    pub fn sync_on_focus(&self) {
        self.sync(SyncTrigger::Focus);
    }

    /// When the player pauses, leaves the window or stops for a while, after saving the table:
    /// publishes the games in play and pushes. With nothing new to send, it makes no request.
    pub fn hand_over(&self) {
        self.sync(SyncTrigger::Pause);
    }

    /// On exit, after saving the table and before dropping the store: hands over, waiting 2 s at
    /// most, and ends the threads. Whatever is left goes at the next start.
    pub fn finish(&self) {
        self.sync(SyncTrigger::Exit);
        self.wait_until_idle(EXIT_WAIT);
        self.workers().iter().for_each(|worker| worker.queue.close());
    }

    /// Waits until nothing is [busy](SyncStatus::busy), and returns whether that came within
    /// `timeout`. Not for the main thread of a running game.
    pub fn wait_until_idle(&self, timeout: Duration) -> bool {
        let start = Instant::now();
        // Each worker can give the other more to do.
        while let Some(busy) = self.workers().into_iter().find(|it| it.status().busy.is_some()) {
            if !busy.queue.wait_until_idle(timeout.saturating_sub(start.elapsed())) {
                return false;
            }
        }
        true
    }

    /// Answers the [`SyncStatus::question`].
    pub fn answer(&self, answer: Answer) {
        let takes = |worker: &WorkerHandle| worker.queue.lock().status.question.take().is_some();
        if takes(&self.account) {
            self.account.ask(SyncCommand::Account(AccountCommand::Answer(answer)));
        } else if takes(&self.folder) {
            self.folder.ask(SyncCommand::Folder(FolderCommand::Answer(answer)));
        }
    }

    /// Syncs through a shared folder from now on, in place of any other, unless that raises a
    /// [`SyncStatus::question`]. Pass the path as typed. The folder must exist.
    /// On a computer that `has_other_players`, any folder in use may be one of theirs, so a player
    /// with no games is asked too.
    pub fn use_folder(&self, typed: &str, has_other_players: bool) {
        self.folder.ask(SyncCommand::Folder(FolderCommand::Choose {
            typed: typed.into(),
            has_other_players,
        }));
    }

    /// As [`SyncClient::use_folder`], for a path from the command line. If the player has no folder
    /// yet, this one is remembered at once, and sync waits until any question is answered.
    pub fn join_folder(&self, path: &Path) {
        self.folder.ask(SyncCommand::Folder(FolderCommand::Join(path.into())));
    }

    /// Breaks off any sync with the shared folder and forgets it. Its files and the history stay.
    pub fn stop_using_folder(&self) {
        self.folder.ask_if_in_use(SyncCommand::Folder(FolderCommand::Stop));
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

    /// Changes the password. This device stays signed in, and all others are signed out.
    pub fn change_password(&self, password: &str, new_password: &str) {
        let change =
            PasswordChange { password: password.into(), new_password: new_password.into() };
        self.ask_account(AccountCommand::ChangePassword(change));
    }

    /// Deletes the account and all that the server holds for it. The local history stays.
    pub fn delete_account(&self, password: &str) {
        self.ask_account(AccountCommand::Delete(AccountDeletion { password: password.into() }));
    }

    /// Breaks off any sync with the server and forgets the tokens. The local history stays.
    pub fn sign_out(&self) {
        self.ask_account(AccountCommand::SignOut);
    }

    /// Asks for [`SyncEvent::Devices`].
    pub fn list_devices(&self) {
        self.ask_account(AccountCommand::ListDevices);
    }

    /// Signs out the device with this [id](super::Device::id). [`SyncEvent::Devices`] follows, or
    /// [`SyncEvent::SignedOut`] if it was this one.
    pub fn sign_out_device(&self, id: &str) {
        self.ask_account(AccountCommand::SignOutDevice(id.into()));
    }

    /// Opts the account in to the daily table, or out. While it is in, syncs post its daily wins.
    pub fn set_in_daily_table(&self, is_in: bool) {
        self.ask_account(AccountCommand::SetDailyTable(is_in));
    }

    /// Asks for [`SyncEvent::DailyTable`]. This also brings [`SyncStatus::in_daily_table`] up to
    /// date, which another device may have changed.
    pub fn fetch_daily_table(&self, date: NaiveDate) {
        self.ask_account(AccountCommand::FetchDailyTable(date));
    }

    fn authenticate(
        &self,
        route: &'static str,
        address: &str,
        name: &str,
        password: &str,
        invite: Option<String>,
    ) {
        let (username, password) = (name.trim().into(), password.into());
        let credentials = Credentials { username, password, invite, device_name: None };
        let sign_in = AccountCommand::SignIn { address: address.into(), route, credentials };
        self.account.ask(SyncCommand::Account(sign_in));
    }

    fn sync(&self, trigger: SyncTrigger) {
        self.ask_if_signed_in(SyncCommand::Sync(trigger));
        self.folder.ask_if_in_use(SyncCommand::Sync(trigger));
    }

    fn ask_account(&self, command: AccountCommand) {
        self.ask_if_signed_in(SyncCommand::Account(command));
    }

    fn ask_if_signed_in(&self, command: SyncCommand) {
        if self.status().signed_in {
            self.account.ask(command);
        }
    }

    fn workers(&self) -> [&WorkerHandle; 2] {
        [&self.account, &self.folder]
    }
}

/// A file that cannot be read is reported through `queue`.
fn load<File: StateFile>(history: &History, queue: &WorkQueue) -> Option<File> {
    File::load(history.folder()?).unwrap_or_else(|error| {
        queue.lock().fail(SyncTask::Sync, error);
        None
    })
}
