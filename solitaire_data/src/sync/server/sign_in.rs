//! A sign-in that the server has accepted, and that no player has been given yet.

use std::{fs, path::Path};

use solitaire_sync::wire::{Credentials, MAX_NAME_CHARS, route};

use super::{
    account_file::AccountFile, connection::CA_FILE, provider::ServerProvider,
    saved_tokens::SavedTokens,
};
use crate::{
    disk::file::unless_missing,
    store::history::History,
    sync::{
        address::Account,
        error::SyncError,
        overlap::{Overlap, Standing, compare},
        state_file::StateFile,
    },
};

pub struct SignIn {
    pub provider: ServerProvider,
    is_new_account: bool,
}

impl SignIn {
    /// Sends `credentials` to `route`, trusting the authorities of the data folder `folder`.
    pub async fn request(
        address: &str,
        route: &str,
        credentials: Credentials,
        folder: &Path,
    ) -> Result<Self, SyncError> {
        let account = Account { server: address.parse()?, name: credentials.username.clone() };
        let has_good_length = (1..=MAX_NAME_CHARS).contains(&account.name.chars().count());
        match ServerProvider::sign_in(account, route, credentials, folder).await {
            Ok(provider) => Ok(Self { provider, is_new_account: route == route::REGISTER }),
            // The server has one code for every fault of a name.
            Err(SyncError::BadName) if has_good_length => Err(SyncError::HiddenCharacters),
            Err(error) => Err(error),
        }
    }

    /// The sign-in that `provider` has resumed, so that it can be given to another player.
    pub fn resumed(provider: ServerProvider) -> Self {
        Self { provider, is_new_account: false }
    }

    /// Whether the account may be another player's than the one with this history and `file`.
    pub async fn needs_consent(
        &self,
        history: &History,
        file: Option<&AccountFile>,
    ) -> Result<bool, SyncError> {
        Ok(match file {
            Some(file) if !file.account.is(&self.provider.account) => {
                history.count_and_digest()?.0 > 0
            }
            _ if self.is_new_account => false,
            _ => compare(&self.provider, history).await? == Overlap::Different,
        })
    }

    /// Saves the sign-in for the player in `folder`, whose file was `earlier`, and returns the
    /// new one.
    pub async fn save(
        &mut self,
        folder: &Path,
        tokens: SavedTokens,
        earlier: Option<&AccountFile>,
        standing: Standing,
    ) -> Result<AccountFile, SyncError> {
        self.provider.keep_in(tokens).await?;
        let mut file =
            AccountFile { standing, ..AccountFile::new(self.provider.account.clone(), true) };
        if let Some(same) = earlier.filter(|earlier| earlier.account.is(&file.account)) {
            file.state = same.state.clone();
        }
        file.save(folder).map(|()| file)
    }
}

/// Gives a new player the private authority that the sign-in was made with, if there is one.
pub fn copy_authorities(from: &Path, to: &Path) -> Result<(), SyncError> {
    let copied = unless_missing(fs::copy(from.join(CA_FILE), to.join(CA_FILE)));
    copied.map(drop).map_err(|error| SyncError::Local(format!("{CA_FILE}: {error}")))
}
