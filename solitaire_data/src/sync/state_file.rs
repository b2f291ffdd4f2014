//! The files of the data folder that say what the player syncs with.

use std::{fs, io, path::Path};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::error::SyncError;
use crate::disk::file::{remove, replace_privately, set_aside, unless_missing};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct WithFormat<T> {
    format: u32,
    #[serde(flatten)]
    content: T,
}

/// A JSON file with a `format`. It holds no secret and no game.
pub trait StateFile: Serialize + DeserializeOwned {
    const NAME: &str;

    /// `None` if there is no such file. One that cannot be understood is set aside.
    fn load(folder: &Path) -> Result<Option<Self>, SyncError> {
        let path = folder.join(Self::NAME);
        let Some(bytes) = unless_missing(fs::read(&path)).map_err(Self::disk_error)? else {
            return Ok(None);
        };
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if let Ok(WithFormat { format: FORMAT, content }) = serde_json::from_slice(json) {
            return Ok(Some(content));
        }
        Err(SyncError::StateSetAside(set_aside(&path).map_err(Self::disk_error)?))
    }

    fn save(&self, folder: &Path) -> Result<(), SyncError> {
        serde_json::to_string_pretty(&WithFormat { format: FORMAT, content: self })
            .map_err(Into::into)
            .and_then(|json| replace_privately(&folder.join(Self::NAME), &json))
            .map_err(Self::disk_error)
    }

    fn remove(folder: &Path) -> Result<(), SyncError> {
        remove(&folder.join(Self::NAME)).map_err(Self::disk_error)
    }

    fn disk_error(error: io::Error) -> SyncError {
        SyncError::Local(format!("{}: {error}", Self::NAME))
    }
}
