//! The backend for any provider that handles its own sign-in.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use async_trait::async_trait;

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

#[async_trait]
impl Backend for ProviderBackend {
    fn is_in_use(&self) -> bool {
        self.provider.is_authenticated()
    }

    async fn connect(&mut self) -> Result<Arc<dyn SyncProvider>, SyncError> {
        Ok(self.provider.clone())
    }

    fn state(&mut self) -> Result<&mut SyncState, SyncError> {
        Ok(&mut self.state)
    }

    fn save_state(&self) {
        if let (Some(path), Ok(json)) = (&self.path, serde_json::to_string_pretty(&self.state)) {
            replace_privately(path, &json).ok();
        }
    }

    fn fill_status(&self, status: &mut SyncStatus) {
        status.backend = Some(self.provider.backend_name());
        self.state.fill_status(status);
    }
}
