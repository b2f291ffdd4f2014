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
    Page, Record, SyncPayload, SyncResponse,
    wire::{AccountDeletion, Credentials, PasswordChange, Refresh, Tokens, route},
};

use super::{
    connection::{Connection, send},
    token_store::TokenStore,
};
use crate::sync::{address::Account, error::SyncError, provider::SyncProvider};

/// What goes in the token store. It names the account, so that tokens never go to another server.
#[derive(Serialize, Deserialize)]
struct Secret {
    #[serde(flatten)]
    account: Account,
    #[serde(flatten)]
    tokens: Tokens,
}

/// Sends an account's requests, and refreshes its tokens when the server asks for that.
pub struct ServerProvider {
    pub account: Account,
    connection: Connection,
    /// `None` once the server has turned them down.
    tokens: Mutex<Option<Tokens>>,
    token_store: Arc<dyn TokenStore>,
}

impl ServerProvider {
    /// Sends `credentials` to `route`. Nothing is stored before [`ServerProvider::store_tokens`].
    pub async fn sign_in(
        account: Account,
        route: &str,
        credentials: &Credentials,
        folder: &Path,
        token_store: Arc<dyn TokenStore>,
    ) -> Result<Self, SyncError> {
        let connection = Connection::new(&account.server, folder)?;
        let tokens = send(connection.post(route, credentials)).await?;
        Ok(Self { account, connection, tokens: Mutex::new(Some(tokens)), token_store })
    }

    /// Resumes a sign-in from an earlier run.
    pub fn resume(
        account: Account,
        folder: &Path,
        token_store: Arc<dyn TokenStore>,
    ) -> Result<Self, SyncError> {
        let connection = Connection::new(&account.server, folder)?;
        let secret = token_store.load().map_err(token_store_error)?;
        let secret = secret.and_then(|text| serde_json::from_str::<Secret>(&text).ok());
        let secret =
            secret.filter(|secret| secret.account.is(&account)).ok_or(SyncError::SignInEnded)?;
        Ok(Self { account, connection, tokens: Mutex::new(Some(secret.tokens)), token_store })
    }

    /// Puts the tokens in the token store.
    pub fn store_tokens(&self) -> Result<(), SyncError> {
        let tokens = self.tokens().clone().ok_or(SyncError::SignInEnded)?;
        let secret = serde_json::to_string(&Secret { account: self.account.clone(), tokens });
        self.token_store.store(&secret.map_err(token_store_error)?).map_err(token_store_error)
    }

    pub async fn change_password(&self, change: &PasswordChange) -> Result<(), SyncError> {
        let tokens =
            self.authorized(|| self.connection.post(route::CHANGE_PASSWORD, change)).await?;
        *self.tokens() = Some(tokens);
        self.store_tokens()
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
        let fresh = send::<Tokens>(
            self.connection.post(route::REFRESH, &Refresh { refresh_token, device_name: None }),
        )
        .await;
        if matches!(fresh, Err(SyncError::SignInEnded)) {
            *self.tokens() = None;
        }
        let fresh = fresh?;
        let reply = send(request().bearer_auth(&fresh.access_token)).await?;
        // Only tokens that have worked replace the old ones, which stay good if storing fails.
        *self.tokens() = Some(fresh);
        self.store_tokens().ok();
        Ok(reply)
    }

    fn tokens(&self) -> MutexGuard<'_, Option<Tokens>> {
        self.tokens.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[async_trait]
impl SyncProvider for ServerProvider {
    async fn pull(&self, cursor: Option<u64>) -> Result<Page, SyncError> {
        let request = || self.connection.get(route::PULL).query(&[("cursor", cursor)]);
        let payload: SyncPayload = self.authorized(request).await?;
        payload.into_page().ok_or(SyncError::NotASyncServer)
    }

    async fn push(&self, records: &[Record]) -> Result<SyncResponse, SyncError> {
        let payload = SyncPayload::Push(records.to_vec());
        self.authorized(|| self.connection.post(route::PUSH, &payload)).await
    }

    fn backend_name(&self) -> &'static str {
        "ferrous-solitaire-server"
    }

    fn is_authenticated(&self) -> bool {
        self.tokens().is_some()
    }
}

pub fn token_store_error(error: impl ToString) -> SyncError {
    SyncError::TokenStore(error.to_string())
}
