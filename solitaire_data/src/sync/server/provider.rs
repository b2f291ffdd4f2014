//! An account on a Ferrous Solitaire server, with its tokens.

use std::{
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use async_trait::async_trait;
use reqwest::RequestBuilder;
use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};
use solitaire_sync::{
    SyncPayload, SyncResponse,
    wire::{AccountDeletion, Credentials, PasswordChange, Refresh, Tokens, route},
};

use super::{
    connection::{Connection, send},
    token_store::TokenVault,
};
use crate::sync::{address::Account, error::SyncError, provider::SyncProvider};

/// What goes in the vault. It names the account, so that tokens never go to another server.
#[derive(Serialize, Deserialize)]
struct Secret {
    #[serde(flatten)]
    account: Account,
    #[serde(flatten)]
    tokens: Tokens,
}

pub struct ServerProvider {
    pub account: Account,
    connection: Connection,
    /// `None` once the server has turned them down.
    tokens: Mutex<Option<Tokens>>,
    vault: Arc<dyn TokenVault>,
}

impl ServerProvider {
    /// Sends `credentials` to `route`. Nothing is stored before [`ServerProvider::remember`].
    pub async fn sign_in(
        account: Account,
        route: &str,
        credentials: &Credentials,
        folder: &Path,
        vault: Arc<dyn TokenVault>,
    ) -> Result<Self, SyncError> {
        let connection = Connection::new(&account.server, folder)?;
        let tokens = send(connection.post(route, credentials)).await?;
        Ok(Self { account, connection, tokens: Mutex::new(Some(tokens)), vault })
    }

    /// Takes up a sign-in from an earlier run.
    pub fn resume(
        account: Account,
        folder: &Path,
        vault: Arc<dyn TokenVault>,
    ) -> Result<Self, SyncError> {
        let connection = Connection::new(&account.server, folder)?;
        let secret = vault.load().map_err(vault_error)?;
        let secret = secret.and_then(|text| serde_json::from_str::<Secret>(&text).ok());
        let secret =
            secret.filter(|secret| secret.account.is(&account)).ok_or(SyncError::SignInEnded)?;
        Ok(Self { account, connection, tokens: Mutex::new(Some(secret.tokens)), vault })
    }

    /// Puts the tokens in the vault.
    pub fn remember(&self) -> Result<(), SyncError> {
        let tokens = self.tokens().clone().ok_or(SyncError::SignInEnded)?;
        let secret = serde_json::to_string(&Secret { account: self.account.clone(), tokens });
        self.vault.store(&secret.map_err(vault_error)?).map_err(vault_error)
    }

    pub async fn change_password(&self, change: &PasswordChange) -> Result<(), SyncError> {
        let tokens =
            self.authorized(|| self.connection.post(route::CHANGE_PASSWORD, change)).await?;
        *self.tokens() = Some(tokens);
        self.remember()
    }

    pub async fn delete_account(&self, deletion: &AccountDeletion) -> Result<(), SyncError> {
        let request = || self.connection.post(route::DELETE_ACCOUNT, deletion);
        self.authorized::<IgnoredAny>(request).await.map(drop)
    }

    /// Only the server says when a token has expired, so this device's clock does not matter.
    async fn authorized<T: DeserializeOwned>(
        &self,
        request: impl Fn() -> RequestBuilder,
    ) -> Result<T, SyncError> {
        let Tokens { access_token, refresh_token } =
            self.tokens().clone().ok_or(SyncError::SignInEnded)?;
        match send(request().bearer_auth(access_token)).await {
            Err(SyncError::SignInEnded) => {}
            result => return result,
        }
        let fresh =
            send::<Tokens>(self.connection.post(route::REFRESH, &Refresh { refresh_token })).await;
        if matches!(fresh, Err(SyncError::SignInEnded)) {
            *self.tokens() = None;
        }
        let fresh = fresh?;
        let reply = send(request().bearer_auth(&fresh.access_token)).await?;
        // Only tokens that have worked replace the old ones, which stay good if the vault fails.
        *self.tokens() = Some(fresh);
        self.remember().ok();
        Ok(reply)
    }

    fn tokens(&self) -> MutexGuard<'_, Option<Tokens>> {
        self.tokens.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[async_trait]
impl SyncProvider for ServerProvider {
    async fn pull(&self, cursor: Option<u64>) -> Result<SyncPayload, SyncError> {
        self.authorized(|| self.connection.get(route::PULL).query(&[("cursor", cursor)])).await
    }

    async fn push(&self, payload: &SyncPayload) -> Result<SyncResponse, SyncError> {
        self.authorized(|| self.connection.post(route::PUSH, payload)).await
    }

    fn backend_name(&self) -> &'static str {
        "ferrous-solitaire-server"
    }

    fn is_authenticated(&self) -> bool {
        self.tokens().is_some()
    }
}

pub fn vault_error(error: impl ToString) -> SyncError {
    SyncError::Vault(error.to_string())
}
