//! Signing in to a server and out of it, and changes to the account.

use std::{path::Path, sync::Arc};

use async_trait::async_trait;
use serde::de::IgnoredAny;
use solitaire_sync::wire::{AccountDeletion, DeviceList, SignOut, route};

use super::{
    account_file::AccountFile,
    daily_table::DailyTable,
    provider::ServerProvider,
    saved_tokens::SavedTokens,
    sign_in::{SignIn, copy_authorities},
    token_store::TokenStore,
};
use crate::{
    store::{clock::Clock, error::HistoryError, history::History},
    sync::{
        backend::{Backend, SyncState},
        command::{AccountCommand, TaskResult},
        error::{SyncError, printable},
        provider::SyncProvider,
        question::{Answer, Question},
        state_file::StateFile,
        status::{SyncEvent, SyncStatus},
    },
};

/// The player's account on a server.
pub struct ServerAccount {
    history: History,
    clock: Clock,
    tokens: SavedTokens,
    /// `None` until someone has signed in here.
    file: Option<AccountFile>,
    /// Opened when first needed, since the keyring may prompt.
    provider: Option<Arc<ServerProvider>>,
    /// A sign-in that waits for the player's answer.
    unconfirmed: Option<SignIn>,
}

impl ServerAccount {
    pub fn new(
        history: History,
        clock: Clock,
        token_store: Arc<dyn TokenStore>,
        file: Option<AccountFile>,
    ) -> Self {
        let tokens = SavedTokens::new(token_store);
        Self { history, clock, tokens, file, provider: None, unconfirmed: None }
    }

    async fn keep(&mut self, mut sign_in: SignIn) -> TaskResult {
        let saved = sign_in.save(self.folder()?, self.tokens.clone(), self.file.as_ref()).await;
        if saved.is_err() {
            // A sign-in that cannot be kept must not stay on the account's list of devices.
            sign_in.provider.sign_out().await;
        }
        self.file = Some(saved?);
        if let Some(replaced) = self.provider.replace(Arc::new(sign_in.provider)) {
            replaced.sign_out().await;
        }
        Ok(Some(SyncEvent::SignedIn))
    }

    async fn answer(&mut self, answer: Answer) -> TaskResult {
        let Some(mut sign_in) = self.unconfirmed.take() else { return Ok(None) };
        match answer {
            Answer::Merge => self.keep(sign_in).await,
            Answer::Cancel => {
                sign_in.provider.sign_out().await;
                Ok(None)
            }
            Answer::NewPlayer { folder, token_store } => {
                let saved = async {
                    copy_authorities(self.folder()?, &folder)?;
                    sign_in.save(&folder, SavedTokens::new(token_store), None).await
                };
                saved.await.inspect_err(|_| self.unconfirmed = Some(sign_in))?;
                Ok(Some(SyncEvent::NewPlayerReady(folder)))
            }
        }
    }

    async fn delete(&mut self, deletion: &AccountDeletion) -> TaskResult {
        self.provider().await?.post::<IgnoredAny>(route::DELETE_ACCOUNT, deletion).await?;
        self.file = self.file.take().map(|file| AccountFile::new(file.account, false));
        self.end_sign_in().await;
        Ok(Some(SyncEvent::AccountDeleted))
    }

    async fn forget_sign_in(&mut self) -> TaskResult {
        self.provider = None;
        if let Some(file) = &mut self.file {
            file.signed_in = false;
        }
        let saved = self.save();
        self.tokens.clear().await.and(saved).map(|()| Some(SyncEvent::SignedOut))
    }

    /// Lists the devices, after signing out the one with this id.
    async fn devices(&mut self, sign_out: Option<String>) -> TaskResult {
        let provider = self.provider().await?;
        let DeviceList { mut devices } = match sign_out {
            None => provider.get(route::DEVICES, &()).await?,
            device => provider.post(route::SIGN_OUT, &SignOut { device }).await?,
        };
        if !devices.iter().any(|device| device.current) {
            return self.forget_sign_in().await;
        }
        for device in &mut devices {
            device.name = device.name.as_deref().map(printable);
        }
        Ok(Some(SyncEvent::Devices(devices)))
    }

    async fn daily_table(&mut self) -> Result<DailyTable<'_>, SyncError> {
        let provider = self.provider().await?;
        let state = &mut self.file.as_mut().ok_or(SyncError::SignInEnded)?.daily_table;
        Ok(DailyTable {
            provider,
            history: &self.history,
            state,
            today: (self.clock)().date_naive(),
        })
    }

    async fn provider(&mut self) -> Result<Arc<ServerProvider>, SyncError> {
        if let Some(provider) = &self.provider {
            return Ok(provider.clone());
        }
        let file =
            self.file.as_ref().filter(|file| file.signed_in).ok_or(SyncError::SignInEnded)?;
        let provider =
            ServerProvider::resume(file.account.clone(), self.folder()?, self.tokens.clone())
                .await?;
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
    fn is_in_use(&self) -> bool {
        match &self.provider {
            Some(provider) => provider.is_authenticated(),
            None => self.file.as_ref().is_some_and(|file| file.signed_in),
        }
    }

    async fn connect(&mut self) -> Result<(Arc<dyn SyncProvider>, &mut SyncState), SyncError> {
        let provider = self.provider().await?;
        Ok((provider, &mut self.file.as_mut().ok_or(SyncError::SignInEnded)?.state))
    }

    async fn after_exchange(&mut self) -> Result<(), SyncError> {
        self.daily_table().await?.post_new_wins().await
    }

    fn finish_sync(&mut self, error: Option<&SyncError>) {
        if let Some(SyncError::Certificate(_)) = error {
            // The next attempt reads the private CA again.
            self.provider = None;
        }
        self.save().ok();
    }

    fn fill_status(&self, status: &mut SyncStatus) {
        status.signed_in = self.is_in_use();
        status.backend = self.provider.as_ref().map(|provider| provider.backend_name());
        if let Some(file) = &self.file {
            status.account = Some(file.account.clone());
            status.in_daily_table = status.signed_in && file.daily_table.is_member();
            file.state.fill_status(status);
        }
        status.question = self.unconfirmed.as_ref().map(|sign_in| {
            let to = sign_in.provider.account.clone();
            Question::Account { from: status.account.clone().filter(|from| !from.is(&to)), to }
        });
    }

    async fn end_sign_in(&mut self) {
        // The tokens no longer work, so it does not matter if they cannot be removed.
        self.forget_sign_in().await.ok();
    }

    async fn run_account_command(&mut self, command: AccountCommand) -> TaskResult {
        match command {
            AccountCommand::SignIn { address, route, credentials } => {
                self.answer(Answer::Cancel).await?;
                let sign_in = SignIn::request(&address, route, credentials, self.folder()?).await?;
                if !sign_in.needs_consent(&self.history, self.file.as_ref()).await? {
                    return self.keep(sign_in).await;
                }
                self.unconfirmed = Some(sign_in);
                Ok(None)
            }
            AccountCommand::Answer(answer) => self.answer(answer).await,
            AccountCommand::ChangePassword(change) => {
                self.provider().await?.change_password(&change).await?;
                Ok(Some(SyncEvent::PasswordChanged))
            }
            AccountCommand::Delete(deletion) => self.delete(&deletion).await,
            AccountCommand::SignOut => {
                if let Some(provider) = self.provider.take() {
                    provider.sign_out().await;
                }
                self.forget_sign_in().await
            }
            AccountCommand::ListDevices => self.devices(None).await,
            AccountCommand::SignOutDevice(id) => self.devices(Some(id)).await,
            AccountCommand::SetDailyTable(is_in) => {
                let result = self.daily_table().await?.set_member(is_in).await;
                self.save().ok();
                result
            }
            AccountCommand::FetchDailyTable(date) => {
                let result = self.daily_table().await?.fetch(date).await;
                self.save().ok();
                result
            }
        }
    }
}
