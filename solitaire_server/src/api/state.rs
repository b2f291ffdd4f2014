//! What all request handlers share.

use std::sync::Arc;

use axum::Json;
use tokio::sync::RwLock;

use super::disk_probe::DiskProbe;
use super::error::ApiError;
use super::rate_limit::RateLimit;
use crate::database::{Batcher, CallerLookup, Note, Push};
use crate::password::Hasher;
use crate::token::Signer;
use crate::{Database, Error, Settings};

/// The state that all request handlers share.
pub struct AppState {
    pub database: Database,
    pub callers: Batcher<CallerLookup>,
    pub pushes: Batcher<Push>,
    /// Notes have their own commits, so that one which fails cannot fail a push.
    pub notes: Batcher<Note>,
    pub settings: Settings,
    /// It has the key as that was last read. A command can replace the key at any time.
    pub last_signer: RwLock<Arc<Signer>>,
    pub hasher: Hasher,
    pub rate_limit: RateLimit,
    pub disk: DiskProbe,
}

impl AppState {
    /// A signer with the key that the database has now.
    pub async fn current_signer(&self) -> Result<Arc<Signer>, Error> {
        let signer = Arc::new(Signer::new(self.database.signing_key().await?)?);
        *self.last_signer.write().await = signer.clone();
        Ok(signer)
    }
}

pub type App = Arc<AppState>;

pub type Reply<T> = Result<Json<T>, ApiError>;
