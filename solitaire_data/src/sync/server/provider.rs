//! An account on a Ferrous Solitaire server, with its tokens.

use std::{
    env,
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use async_trait::async_trait;
use reqwest::RequestBuilder;
use serde::{
    Serialize,
    de::{DeserializeOwned, IgnoredAny},
};
use solitaire_sync::{
    Page, Record, SyncPayload, SyncResponse,
    wire::{Credentials, PasswordChange, Publications, Publish, Refresh, SignOut, Tokens, route},
};
use tokio::time::timeout;

use super::{
    connection::{Connection, send},
    saved_tokens::SavedTokens,
};
use crate::sync::{address::Account, error::SyncError, provider::SyncProvider};

/// How long signing out waits for the server to hear of it.
const SIGN_OUT_WAIT: Duration = Duration::from_secs(2);

/// Sends an account's requests, and refreshes its tokens when the server asks for that.
pub struct ServerProvider {
    pub account: Account,
    connection: Connection,
    /// `None` once the server has turned them down.
    tokens: Mutex<Option<Tokens>>,
    /// Where refreshed tokens go. `None` until the sign-in is kept.
    saved: Option<SavedTokens>,
}

impl ServerProvider {
    /// Sends `credentials` to `route`. Nothing is stored before [`ServerProvider::keep_in`].
    pub async fn sign_in(
        account: Account,
        route: &str,
        credentials: Credentials,
        folder: &Path,
    ) -> Result<Self, SyncError> {
        let connection = Connection::new(&account.server, folder)?;
        let credentials = Credentials { device_name: Some(device_name()), ..credentials };
        let tokens = send(connection.post(route, &credentials)).await?;
        Ok(Self { account, connection, tokens: Mutex::new(Some(tokens)), saved: None })
    }

    /// Resumes a sign-in from an earlier run.
    pub async fn resume(
        account: Account,
        folder: &Path,
        saved: SavedTokens,
    ) -> Result<Self, SyncError> {
        let connection = Connection::new(&account.server, folder)?;
        let tokens = Mutex::new(Some(saved.load(&account).await?));
        Ok(Self { account, connection, tokens, saved: Some(saved) })
    }

    /// Saves the tokens, now and whenever they change.
    pub async fn keep_in(&mut self, saved: SavedTokens) -> Result<(), SyncError> {
        self.saved = Some(saved);
        self.save_tokens().await
    }

    pub async fn change_password(&self, change: &PasswordChange) -> Result<(), SyncError> {
        let tokens = self.post(route::CHANGE_PASSWORD, change).await?;
        *self.tokens() = Some(tokens);
        self.save_tokens().await
    }

    /// Takes this device off the account's list, if the server can be told at once.
    pub async fn sign_out(&self) {
        let request = self.post::<IgnoredAny>(route::SIGN_OUT, &SignOut { device: None });
        timeout(SIGN_OUT_WAIT, request).await.ok();
    }

    pub async fn get<T: DeserializeOwned>(
        &self,
        route: &str,
        query: &(impl Serialize + Sync),
    ) -> Result<T, SyncError> {
        self.authorized(|| self.connection.get(route).query(query)).await
    }

    pub async fn post<T: DeserializeOwned>(
        &self,
        route: &str,
        body: &(impl Serialize + Sync),
    ) -> Result<T, SyncError> {
        self.authorized(|| self.connection.post(route, body)).await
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
        let refresh = Refresh { refresh_token, device_name: Some(device_name()) };
        let fresh = send::<Tokens>(self.connection.post(route::REFRESH, &refresh)).await;
        if matches!(fresh, Err(SyncError::SignInEnded)) {
            *self.tokens() = None;
        }
        let fresh = fresh?;
        let reply = send(request().bearer_auth(&fresh.access_token)).await?;
        // Only tokens that have worked replace the old ones, which stay good if saving fails.
        *self.tokens() = Some(fresh);
        self.save_tokens().await.ok();
        Ok(reply)
    }

    async fn save_tokens(&self) -> Result<(), SyncError> {
        let tokens = self.tokens().clone().ok_or(SyncError::SignInEnded)?;
        match &self.saved {
            Some(saved) => saved.save(self.account.clone(), tokens).await,
            None => Ok(()),
        }
    }

    fn tokens(&self) -> MutexGuard<'_, Option<Tokens>> {
        self.tokens.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[async_trait]
impl SyncProvider for ServerProvider {
    async fn pull(&self, cursor: Option<u64>) -> Result<Page, SyncError> {
        let payload: SyncPayload = self.get(route::PULL, &[("cursor", cursor)]).await?;
        payload.into_page().ok_or(SyncError::NotASyncServer)
    }

    async fn push(&self, records: &[Record]) -> Result<SyncResponse, SyncError> {
        self.post(route::PUSH, &SyncPayload::Push(records.to_vec())).await
    }

    async fn publications(&self) -> Result<Vec<Record>, SyncError> {
        Ok(self.get::<Publications>(route::UNFINISHED, &()).await?.publications)
    }

    async fn publish(&self, publish: &Publish) -> Result<(), SyncError> {
        self.post::<IgnoredAny>(route::UNFINISHED, publish).await.map(drop)
    }

    fn backend_name(&self) -> &'static str {
        "ferrous-solitaire-server"
    }

    fn is_authenticated(&self) -> bool {
        self.tokens().is_some()
    }
}

/// The computer's name and its system, as a computer with two systems may have one name.
fn device_name() -> String {
    let system = match env::consts::OS {
        "linux" => "Linux",
        "macos" => "macOS",
        "windows" => "Windows",
        other => other,
    };
    format!("{} ({system})", gethostname::gethostname().to_string_lossy())
}
