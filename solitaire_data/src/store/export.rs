//! A whole data folder, written somewhere else when the usual one cannot be saved to.

use std::{
    fs,
    path::{self, Path, PathBuf},
};

use chrono::{DateTime, FixedOffset};

use super::latest_games::GamesToSave;
use crate::{
    disk::{
        error::DiskError, folder::Folder, history_file::HistoryFile, session_files::SessionFiles,
        settings_file::SettingsFile,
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
    pub fn write_inside(&self, typed: &str) -> Result<PathBuf, String> {
        let name = format!("ferrous-solitaire-{}", self.now.format("%Y-%m-%d-%H%M%S"));
        let parent = typed_path(typed);
        let path = path::absolute(parent.join(name)).map_err(|error| error.to_string())?;
        fs::create_dir(&path).map_err(|error| DiskError::at(&parent)(error).to_string())?;
        // A partly written folder could be mistaken for a complete one.
        self.write(&path).inspect_err(|_| drop(fs::remove_dir_all(&path)))?;
        Ok(path)
    }

    fn write(&self, path: &Path) -> Result<(), String> {
        let mut folder = Folder::open(path.into()).map_err(|error| error.to_string())?;
        self.write_files(&mut folder).map_err(|error| error.to_string())
    }

    fn write_files(&self, folder: &mut Folder) -> Result<(), DiskError> {
        if let Some(session) = &self.games.session {
            SessionFiles::save_as_spare(folder, session, &self.games.unrecorded)?;
        }
        SettingsFile::save_as_spare(folder, &self.settings)?;
        self.from.as_ref().map_or(Ok(()), |from| HistoryFile::copy(from, folder))
    }
}

/// A path as people type or paste it: with spaces or quotes around it, or with `~` for home.
pub fn typed_path(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    let in_home = path.strip_prefix("~").ok().zip(dirs::home_dir());
    in_home.map_or(path.into(), |(rest, home)| home.join(rest))
}
