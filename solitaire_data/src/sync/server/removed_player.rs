//! Ending the sign-in of a player who is not playing, and so has no sync thread.

use std::{path::Path, sync::Arc, time::Duration};

use serde::de::IgnoredAny;
use solitaire_sync::wire::{SignOut, route};
use tokio::{runtime, time::timeout};

use super::{
    account_file::AccountFile, provider::ServerProvider, saved_tokens::SavedTokens,
    token_store::TokenStore,
};
use crate::sync::{address::Account, error::SyncError, state_file::StateFile};

/// How long the server is waited for. Someone is watching the list of players meanwhile.
const SERVER_WAIT: Duration = Duration::from_secs(5);

/// Signs the player whose data is in `folder` out on the server, and removes their tokens even if
/// that fails. It waits for the keyring and the network, so it is not for the main thread.
pub fn sign_out_player(folder: &Path, token_store: Arc<dyn TokenStore>) -> Result<(), SyncError> {
    let Some(file) = AccountFile::load(folder)?.filter(|file| file.signed_in) else {
        return Ok(());
    };
    let runtime = runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| SyncError::Local(error.to_string()))?;
    let tokens = SavedTokens::new(token_store);
    let told = match runtime.block_on(tell_server(file.account.clone(), folder, tokens.clone())) {
        Err(SyncError::SignInEnded) => Ok(()),
        told => told,
    };
    let cleared = runtime.block_on(tokens.clear());
    // Dropping it would wait for a keyring that hangs.
    runtime.shutdown_background();
    // Without this, the game only finds out for itself that the tokens are gone.
    AccountFile { signed_in: false, ..file }.save(folder).ok();
    told.and(cleared)
}

async fn tell_server(
    account: Account,
    folder: &Path,
    tokens: SavedTokens,
) -> Result<(), SyncError> {
    let provider = ServerProvider::resume(account, folder, tokens).await?;
    let request = provider.post::<IgnoredAny>(route::SIGN_OUT, &SignOut { device: None });
    timeout(SERVER_WAIT, request).await.or(Err(SyncError::Unreachable))?.map(drop)
}
