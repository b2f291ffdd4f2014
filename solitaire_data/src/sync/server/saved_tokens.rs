//! An account's tokens in a token store, which may prompt the player or hang.

use std::{io, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};
use solitaire_sync::wire::Tokens;

use super::token_store::TokenStore;
use crate::sync::{address::Account, blocking::Blocking, error::SyncError};

/// Long enough to type a keyring's password.
const TIMEOUT: Duration = Duration::from_secs(60);

/// What goes in the token store. It names the account, so that tokens never go to another server.
#[derive(Serialize, Deserialize)]
struct Secret {
    #[serde(flatten)]
    account: Account,
    #[serde(flatten)]
    tokens: Tokens,
}

#[derive(Clone)]
pub struct SavedTokens(Blocking<Arc<dyn TokenStore>>);

impl SavedTokens {
    pub fn new(store: Arc<dyn TokenStore>) -> Self {
        Self(Blocking::new(store, TIMEOUT))
    }

    pub async fn load(&self, account: &Account) -> Result<Tokens, SyncError> {
        let text = self.call(|store| store.load()).await?;
        let secret = text.and_then(|text| serde_json::from_str::<Secret>(&text).ok());
        let secret = secret.filter(|secret| secret.account.is(account));
        Ok(secret.ok_or(SyncError::SignInEnded)?.tokens)
    }

    pub async fn save(&self, account: Account, tokens: Tokens) -> Result<(), SyncError> {
        let secret = Secret { account, tokens };
        self.call(move |store| store.store(&serde_json::to_string(&secret)?)).await
    }

    pub async fn clear(&self) -> Result<(), SyncError> {
        self.call(|store| store.clear()).await
    }

    async fn call<T: Send + 'static>(
        &self,
        call: impl FnOnce(&dyn TokenStore) -> io::Result<T> + Send + 'static,
    ) -> Result<T, SyncError> {
        let answer = self.0.run(|store| call(&**store)).await;
        let answer = answer.unwrap_or_else(|| Err(io::Error::other("the keyring does not answer")));
        answer.map_err(|error| match error.kind() {
            io::ErrorKind::NotConnected => SyncError::NoKeyring,
            _ => SyncError::TokenStore(error.to_string()),
        })
    }
}
