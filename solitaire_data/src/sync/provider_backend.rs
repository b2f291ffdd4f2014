//! The backend for any provider that handles its own sign-in.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    backend::{Backend, SyncState},
    error::SyncError,
    provider::SyncProvider,
    status::SyncStatus,
};
use crate::disk::file::replace_privately;

/// Keeps a provider's progress in `sync-progress-<backend name>.json`.
pub struct ProviderBackend {
    provider: Arc<dyn SyncProvider>,
    path: Option<PathBuf>,
    state: SyncState,
}

impl ProviderBackend {
    pub fn new(provider: Arc<dyn SyncProvider>, folder: Option<&Path>) -> Self {
        let name = format!("sync-progress-{}.json", provider.backend_name());
        let path = folder.map(|folder| folder.join(name));
        // A file that cannot be read costs only one full exchange.
        let saved = path.as_ref().and_then(|path| fs::read(path).ok());
        let state = saved.and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default();
        Self { provider, path, state }
    }
}

impl Backend for ProviderBackend {
    fn is_signed_in(&self) -> bool {
        self.provider.is_authenticated()
    }

    fn connect(&mut self) -> Result<(Arc<dyn SyncProvider>, &mut SyncState), SyncError> {
        Ok((self.provider.clone(), &mut self.state))
    }

    fn finish_sync(&mut self, _error: Option<&SyncError>) -> Result<(), SyncError> {
        let Some(path) = &self.path else { return Ok(()) };
        let written = serde_json::to_string_pretty(&self.state)
            .map_err(Into::into)
            .and_then(|json| replace_privately(path, &json));
        written.map_err(|error| SyncError::Local(format!("{}: {error}", path.display())))
    }

    fn fill_status(&self, status: &mut SyncStatus) {
        status.backend = Some(self.provider.backend_name());
        self.state.fill_status(status);
    }
}
