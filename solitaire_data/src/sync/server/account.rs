//! Signing in to a server and out of it, and changes to the account.

use std::{path::Path, sync::Arc};

use async_trait::async_trait;
use solitaire_sync::wire::{AccountDeletion, Credentials};

use super::{
    account_file::AccountFile,
    provider::{ServerProvider, token_store_error},
    token_store::TokenStore,
};
use crate::{
    store::{error::HistoryError, history::History},
    sync::{
        address::Account,
        backend::{Backend, SyncState},
        command::{AccountCommand, SyncTrigger, TaskResult},
        error::SyncError,
        provider::SyncProvider,
        status::{AccountSwitch, SyncEvent, SyncStatus},
        work_queue::WorkQueue,
    },
};

/// The player's account on a server. Only this touches the token store and `sync.json`.
pub struct ServerAccount {
    history: History,
    token_store: Arc<dyn TokenStore>,
    /// `None` until someone has signed in here.
    file: Option<AccountFile>,
    /// Opened when first needed, since the keyring may prompt.
    provider: Option<Arc<ServerProvider>>,
    /// A sign-in to another account, which waits for the player's consent.
    unconfirmed: Option<ServerProvider>,
}

impl ServerAccount {
    pub fn new(
        history: History,
        token_store: Arc<dyn TokenStore>,
        file: Option<AccountFile>,
    ) -> Self {
        Self { history, token_store, file, provider: None, unconfirmed: None }
    }

    async fn sign_in(
        &mut self,
        address: &str,
        route: &str,
        credentials: &Credentials,
        queue: &WorkQueue,
    ) -> TaskResult {
        self.unconfirmed = None;
        queue.lock().status.question = None;
        let account = Account { server: address.parse()?, name: credentials.username.clone() };
        let (folder, token_store) = (self.folder()?, self.token_store.clone());
        let provider =
            ServerProvider::sign_in(account, route, credentials, folder, token_store).await?;

        let previous = self.file.as_ref().map(|file| &file.account);
        match previous.filter(|previous| !previous.is(&provider.account)) {
            Some(previous) if self.history.count_and_digest()?.0 > 0 => {
                let question =
                    AccountSwitch { from: previous.clone(), to: provider.account.clone() };
                queue.lock().status.question = Some(question);
                self.unconfirmed = Some(provider);
                Ok(None)
            }
            _ => self.complete_sign_in(provider, queue),
        }
    }

    fn complete_sign_in(&mut self, provider: ServerProvider, queue: &WorkQueue) -> TaskResult {
        provider.store_tokens()?;
        let same = self.file.clone().filter(|file| file.account.is(&provider.account));
        let mut file = same.unwrap_or_else(|| AccountFile::new(provider.account.clone()));
        file.signed_in = true;
        file.save(self.folder()?)?;
        self.file = Some(file);
        self.provider = Some(Arc::new(provider));
        queue.queue_sync(SyncTrigger::Asked);
        Ok(Some(SyncEvent::SignedIn))
    }

    async fn delete(&mut self, deletion: &AccountDeletion) -> TaskResult {
        self.provider()?.delete_account(deletion).await?;
        self.file = self.file.take().map(|file| AccountFile::new(file.account));
        // The tokens no longer work, so it does not matter if they cannot be removed.
        self.sign_out().ok();
        Ok(Some(SyncEvent::AccountDeleted))
    }

    fn sign_out(&mut self) -> Result<(), SyncError> {
        self.provider = None;
        if let Some(file) = &mut self.file {
            file.signed_in = false;
        }
        let saved = self.save();
        self.token_store.clear().map_err(token_store_error).and(saved)
    }

    fn provider(&mut self) -> Result<Arc<ServerProvider>, SyncError> {
        if let Some(provider) = &self.provider {
            return Ok(provider.clone());
        }
        let file =
            self.file.as_ref().filter(|file| file.signed_in).ok_or(SyncError::SignInEnded)?;
        let provider =
            ServerProvider::resume(file.account.clone(), self.folder()?, self.token_store.clone())?;
        Ok(self.provider.insert(Arc::new(provider)).clone())
    }

    fn folder(&self) -> Result<&Path, SyncError> {
        Ok(self.history.folder().ok_or(HistoryError::NoFolder)?)
    }

    fn save(&self) -> Result<(), SyncError> {
        self.file.as_ref().map_or(Ok(()), |file| file.save(self.folder()?))
    }
}

#[async_trait]
impl Backend for ServerAccount {
    fn is_signed_in(&self) -> bool {
        match &self.provider {
            Some(provider) => provider.is_authenticated(),
            None => self.file.as_ref().is_some_and(|file| file.signed_in),
        }
    }

    fn connect(&mut self) -> Result<(Arc<dyn SyncProvider>, &mut SyncState), SyncError> {
        let provider = self.provider()?;
        Ok((provider, &mut self.file.as_mut().ok_or(SyncError::SignInEnded)?.state))
    }

    fn finish_sync(&mut self, error: Option<&SyncError>) -> Result<(), SyncError> {
        if let Some(SyncError::Certificate(_)) = error {
            // The next attempt reads the private CA again.
            self.provider = None;
        }
        self.save()
    }

    fn fill_status(&self, status: &mut SyncStatus) {
        status.signed_in = self.is_signed_in();
        status.backend = self.provider.as_ref().map(|provider| provider.backend_name());
        if let Some(file) = &self.file {
            status.account = Some(file.account.clone());
            file.state.fill_status(status);
        }
    }

    fn end_sign_in(&mut self) {
        // The player needs to hear that the sign-in has ended, not that tidying up failed.
        self.sign_out().ok();
    }

    async fn run_account_command(
        &mut self,
        command: AccountCommand,
        queue: &WorkQueue,
    ) -> TaskResult {
        match command {
            AccountCommand::SignIn { address, route, credentials } => {
                self.sign_in(&address, route, &credentials, queue).await
            }
            AccountCommand::ConfirmUpload(upload) => match self.unconfirmed.take() {
                Some(provider) if upload => self.complete_sign_in(provider, queue),
                _ => Ok(None),
            },
            AccountCommand::ChangePassword(change) => {
                self.provider()?.change_password(&change).await?;
                Ok(Some(SyncEvent::PasswordChanged))
            }
            AccountCommand::Delete(deletion) => self.delete(&deletion).await,
            AccountCommand::SignOut => self.sign_out().map(|()| Some(SyncEvent::SignedOut)),
        }
    }
}
