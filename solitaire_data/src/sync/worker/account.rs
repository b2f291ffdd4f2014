//! Signing in and out, and changes to the account.

use std::sync::Arc;

use solitaire_sync::wire::{AccountDeletion, Credentials, PasswordChange};

use super::{SyncWorker, TaskResult};
use crate::sync::{
    address::Account,
    error::SyncError,
    server::provider::{ServerProvider, vault_error},
    shared::SyncTrigger,
    state_file::AccountFile,
    status::{AccountSwitch, SyncEvent},
};

impl SyncWorker {
    pub(super) async fn sign_in(
        &mut self,
        address: &str,
        route: &str,
        credentials: &Credentials,
    ) -> TaskResult {
        self.candidate = None;
        self.shared.lock().status.question = None;
        let account = Account { server: address.parse()?, name: credentials.username.clone() };
        let remote = ServerProvider::sign_in(
            account,
            route,
            credentials,
            &self.folder()?,
            self.vault.clone(),
        )
        .await?;

        let other = self
            .state
            .as_ref()
            .map(|state| &state.account)
            .filter(|owner| !owner.is(&remote.account));
        match other {
            Some(owner) if self.history.count_and_digest()?.0 > 0 => {
                let question = AccountSwitch { from: owner.clone(), to: remote.account.clone() };
                self.shared.lock().status.question = Some(question);
                self.candidate = Some(remote);
                Ok(None)
            }
            _ => self.adopt(remote),
        }
    }

    pub(super) fn confirm_upload(&mut self, upload: bool) -> TaskResult {
        self.candidate.take().filter(|_| upload).map_or(Ok(None), |remote| self.adopt(remote))
    }

    fn adopt(&mut self, remote: ServerProvider) -> TaskResult {
        remote.remember()?;
        let same = self.state.clone().filter(|state| state.account.is(&remote.account));
        let mut state = same.unwrap_or_else(|| AccountFile::new(remote.account.clone()));
        state.signed_in = true;
        state.save(&self.folder()?)?;
        (self.state, self.remote, self.on_server) = (Some(state), Some(Arc::new(remote)), None);
        self.shared.queue_sync(SyncTrigger::Asked);
        Ok(Some(SyncEvent::SignedIn))
    }

    pub(super) async fn change_password(&mut self, change: &PasswordChange) -> TaskResult {
        self.remote()?.change_password(change).await?;
        Ok(Some(SyncEvent::PasswordChanged))
    }

    pub(super) async fn delete_account(&mut self, deletion: &AccountDeletion) -> TaskResult {
        self.remote()?.delete_account(deletion).await?;
        self.state = self.state.take().map(|state| AccountFile::new(state.account));
        // The tokens are dead, so it does not matter if they cannot be removed.
        self.sign_out().ok();
        Ok(Some(SyncEvent::AccountDeleted))
    }

    pub(super) fn sign_out(&mut self) -> Result<(), SyncError> {
        (self.remote, self.on_server, self.retry_at, self.failures_in_a_row) =
            (None, None, None, 0);
        if let Some(state) = &mut self.state {
            state.signed_in = false;
        }
        let saved = self.save();
        self.vault.clear().map_err(vault_error).and(saved)
    }
}
