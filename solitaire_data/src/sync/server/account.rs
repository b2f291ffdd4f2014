//! Signing in to a server and out of it, and changes to the account.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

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
        backend::{Admission, Backend, SyncState},
        command::{AccountCommand, SyncTrigger, TaskResult},
        error::{SyncError, printable},
        overlap::{Overlap, Standing, compare},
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
    /// Whether the account in use has turned out to hold another history.
    awaits_answer: bool,
}

impl ServerAccount {
    pub fn new(
        history: History,
        clock: Clock,
        token_store: Arc<dyn TokenStore>,
        file: Option<AccountFile>,
    ) -> Self {
        let tokens = SavedTokens::new(token_store);
        Self {
            history,
            clock,
            tokens,
            file,
            provider: None,
            unconfirmed: None,
            awaits_answer: false,
        }
    }

    async fn keep(&mut self, mut sign_in: SignIn, standing: Standing) -> TaskResult {
        let saved =
            sign_in.save(self.folder()?, self.tokens.clone(), self.file.as_ref(), standing).await;
        if saved.is_err() {
            // A sign-in that cannot be kept must not stay on the account's list of devices.
            sign_in.provider.sign_out().await;
        }
        (self.file, self.awaits_answer) = (Some(saved?), false);
        if let Some(replaced) = self.provider.replace(Arc::new(sign_in.provider)) {
            replaced.sign_out().await;
        }
        Ok(Some(SyncEvent::SignedIn))
    }

    async fn answer(&mut self, answer: Answer) -> TaskResult {
        let Some(mut sign_in) = self.unconfirmed.take() else { return Ok(None) };
        match answer {
            Answer::Merge => self.keep(sign_in, Standing::Joined).await,
            Answer::Cancel => {
                sign_in.provider.sign_out().await;
                Ok(None)
            }
            Answer::NewPlayer { folder, token_store } => {
                let given = self.give_to_new_player(&mut sign_in, folder, token_store).await;
                given.inspect_err(|_| self.unconfirmed = Some(sign_in))
            }
        }
    }

    /// Unless the player merges, this player is signed out.
    async fn answer_in_use(&mut self, answer: Answer) -> TaskResult {
        match answer {
            Answer::Merge => {
                (self.account_file()?.standing, self.awaits_answer) = (Standing::Joined, false);
                self.save_state();
                Ok(Some(SyncEvent::SignedIn))
            }
            Answer::Cancel => self.sign_out().await,
            Answer::NewPlayer { folder, token_store } => {
                let mut sign_in = SignIn::resumed(self.resume().await?);
                let ready = self.give_to_new_player(&mut sign_in, folder, token_store).await?;
                self.forget_sign_in().await.map(|_| ready)
            }
        }
    }

    async fn give_to_new_player(
        &self,
        sign_in: &mut SignIn,
        folder: PathBuf,
        token_store: Arc<dyn TokenStore>,
    ) -> TaskResult {
        copy_authorities(self.folder()?, &folder)?;
        sign_in.save(&folder, SavedTokens::new(token_store), None, Standing::Presumed).await?;
        Ok(Some(SyncEvent::NewPlayerReady(folder)))
    }

    async fn sign_out(&mut self) -> TaskResult {
        if let Some(provider) = self.provider.take() {
            provider.sign_out().await;
        }
        self.forget_sign_in().await
    }

    async fn delete(&mut self, deletion: &AccountDeletion) -> TaskResult {
        self.provider().await?.post::<IgnoredAny>(route::DELETE_ACCOUNT, deletion).await?;
        self.file = self.file.take().map(|file| AccountFile::new(file.account, false));
        self.end_sign_in().await;
        Ok(Some(SyncEvent::AccountDeleted))
    }

    async fn forget_sign_in(&mut self) -> TaskResult {
        (self.provider, self.awaits_answer) = (None, false);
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
        let provider = self.resume().await?;
        Ok(self.provider.insert(Arc::new(provider)).clone())
    }

    async fn resume(&self) -> Result<ServerProvider, SyncError> {
        let file =
            self.file.as_ref().filter(|file| file.signed_in).ok_or(SyncError::SignInEnded)?;
        ServerProvider::resume(file.account.clone(), self.folder()?, self.tokens.clone()).await
    }

    fn account_file(&mut self) -> Result<&mut AccountFile, SyncError> {
        self.file.as_mut().ok_or(SyncError::SignInEnded)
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

    async fn connect(&mut self) -> Result<Arc<dyn SyncProvider>, SyncError> {
        Ok(self.provider().await?)
    }

    fn state(&mut self) -> Result<&mut SyncState, SyncError> {
        Ok(&mut self.account_file()?.state)
    }

    fn end_presumption(&mut self) {
        if let Some(file) = self.file.as_mut().filter(|file| file.standing == Standing::Presumed) {
            file.standing = Standing::Unknown;
        }
    }

    async fn admit(&mut self, _trigger: SyncTrigger) -> Result<Admission, SyncError> {
        let before = self.account_file()?.standing;
        let (standing, overlap) = match before {
            _ if !self.history.has_games()? => (Standing::Presumed, None),
            Standing::Joined | Standing::Presumed => (Standing::Joined, None),
            Standing::Unknown => match compare(&*self.provider().await?, &self.history).await? {
                Overlap::Shared => (Standing::Joined, None),
                overlap => (Standing::Unknown, Some(overlap)),
            },
        };
        self.account_file()?.standing = standing;
        self.awaits_answer = overlap == Some(Overlap::Different);
        match standing {
            _ if self.awaits_answer => Err(SyncError::AwaitsAnswer),
            Standing::Presumed => Ok(Admission::WhileNoGames),
            _ => Ok(Admission::Always),
        }
    }

    async fn after_exchange(&mut self, _trigger: SyncTrigger) -> Result<(), SyncError> {
        self.daily_table().await?.post_new_wins().await
    }

    fn note_failure(&mut self, error: &SyncError) {
        if let SyncError::Certificate(_) = error {
            // The next attempt reads the private CA again.
            self.provider = None;
        }
    }

    fn save_state(&self) {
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
        let unconfirmed = self.unconfirmed.as_ref().map(|it| it.provider.account.clone());
        let asked = unconfirmed.or(status.account.clone().filter(|_| self.awaits_answer));
        status.question = asked.map(|to| Question::Account {
            from: status.account.clone().filter(|from| !from.is(&to)),
            to,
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
                    let has_games = self.history.has_games()?;
                    let standing = if has_games { Standing::Unknown } else { Standing::Presumed };
                    return self.keep(sign_in, standing).await;
                }
                self.unconfirmed = Some(sign_in);
                Ok(None)
            }
            AccountCommand::Answer(answer) if self.awaits_answer && self.unconfirmed.is_none() => {
                self.answer_in_use(answer).await
            }
            AccountCommand::Answer(answer) => self.answer(answer).await,
            AccountCommand::ChangePassword(change) => {
                self.provider().await?.change_password(&change).await?;
                Ok(Some(SyncEvent::PasswordChanged))
            }
            AccountCommand::Delete(deletion) => self.delete(&deletion).await,
            AccountCommand::SignOut => self.sign_out().await,
            AccountCommand::ListDevices => self.devices(None).await,
            AccountCommand::SignOutDevice(id) => self.devices(Some(id)).await,
            AccountCommand::SetDailyTable(is_in) => {
                let result = self.daily_table().await?.set_member(is_in).await;
                self.save_state();
                result
            }
            AccountCommand::FetchDailyTable(date) => {
                let result = self.daily_table().await?.fetch(date).await;
                self.save_state();
                result
            }
        }
    }
}
