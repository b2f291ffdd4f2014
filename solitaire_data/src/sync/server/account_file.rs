//! `sync.json`: the account, and how far sync has got. It holds no secret and no game.

use std::{fs, io, path::Path};

use serde::{Deserialize, Serialize};

use crate::{
    disk::file::{replace_privately, set_aside, unless_missing},
    sync::{address::Account, backend::SyncState, error::SyncError},
};

const FILE: &str = "sync.json";
const FORMAT: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct AccountFile {
    format: u32,
    pub account: Account,
    pub signed_in: bool,
    #[serde(flatten)]
    pub state: SyncState,
}

impl AccountFile {
    pub fn new(account: Account) -> Self {
        Self { format: FORMAT, account, signed_in: false, state: SyncState::default() }
    }

    /// `None` if no one has signed in here. A file that cannot be understood is set aside.
    pub fn load(folder: &Path) -> Result<Option<Self>, SyncError> {
        let path = folder.join(FILE);
        let Some(bytes) = unless_missing(fs::read(&path)).map_err(disk_error)? else {
            return Ok(None);
        };
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if let Ok(file @ Self { format: FORMAT, .. }) = serde_json::from_slice(json) {
            return Ok(Some(file));
        }
        Err(SyncError::StateSetAside(set_aside(&path).map_err(disk_error)?))
    }

    pub fn save(&self, folder: &Path) -> Result<(), SyncError> {
        let json = serde_json::to_string_pretty(self).map_err(|error| disk_error(error.into()))?;
        replace_privately(&folder.join(FILE), &json).map_err(disk_error)
    }
}

fn disk_error(error: io::Error) -> SyncError {
    SyncError::Local(format!("{FILE}: {error}"))
}
