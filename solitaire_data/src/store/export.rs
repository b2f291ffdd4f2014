//! A whole data folder, written somewhere else when the usual one cannot be saved to.

use std::{
    fs,
    path::{Path, PathBuf},
};

use chrono::{DateTime, FixedOffset};

use super::{error::ExportError, latest_games::GamesToSave};
use crate::{
    disk::{
        error::DiskError, folder::Folder, history_file::HistoryFile, session_files::SessionFiles,
        settings_file::SettingsFile, typed_path::typed_path,
    },
    settings::all::Settings,
};

/// All that the new folder gets.
pub struct FolderExport {
    /// The usual folder, whose history is copied.
    pub from: Option<PathBuf>,
    pub games: GamesToSave,
    pub settings: Settings,
    pub now: DateTime<FixedOffset>,
}

impl FolderExport {
    /// Makes a new folder inside the one whose path the player has typed, and returns its path.
    pub fn write_inside(&self, typed: &str) -> Result<PathBuf, ExportError> {
        let name = format!("ferrous-solitaire-{}", self.now.format("%Y-%m-%d-%H%M%S"));
        let parent = typed_path(typed).ok_or(ExportError::NoPath)?;
        let path = parent.join(name);
        fs::create_dir(&path).map_err(DiskError::at(&parent))?;
        // A partly written folder could be mistaken for a complete one.
        self.write(&path).inspect_err(|_| drop(fs::remove_dir_all(&path)))?;
        Ok(path)
    }

    fn write(&self, path: &Path) -> Result<(), DiskError> {
        let folder = &mut Folder::unlocked(path.into());
        if let Some(session) = &self.games.session {
            SessionFiles::save_as_spare(folder, session, &self.games.unrecorded)?;
        }
        SettingsFile::save_as_spare(folder, &self.settings)?;
        self.from.as_ref().map_or(Ok(()), |from| HistoryFile::copy(from, folder))
    }
}
