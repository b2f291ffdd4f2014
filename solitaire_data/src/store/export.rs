//! A whole data folder, written somewhere else when the usual one cannot be saved to.

use std::{
    fs,
    path::{self, Path, PathBuf},
};

use chrono::{DateTime, FixedOffset};

use super::latest_games::Games;
use crate::{
    disk::{
        folder::{DiskError, Folder},
        history_file::Log,
        session_files::SessionFiles,
        settings_file::SettingsFile,
    },
    settings::Settings,
};

/// All that the new folder gets.
pub struct Export {
    /// The usual folder, whose history is copied.
    pub from: Option<PathBuf>,
    pub games: Games,
    pub settings: Settings,
    pub now: DateTime<FixedOffset>,
}

impl Export {
    /// Makes a new folder inside the one whose path the player has typed, and returns its path.
    pub fn write_inside(&self, typed: &str) -> Result<PathBuf, String> {
        let name = format!("ferrous-solitaire-{}", self.now.format("%Y-%m-%d-%H%M%S"));
        let parent = typed_path(typed);
        let path = path::absolute(parent.join(name)).map_err(|error| error.to_string())?;
        fs::create_dir(&path).map_err(|error| DiskError::at(&parent)(error).to_string())?;
        // Half a folder would pass for a whole one.
        self.write(&path).inspect_err(|_| drop(fs::remove_dir_all(&path)))?;
        Ok(path)
    }

    fn write(&self, path: &Path) -> Result<(), String> {
        let mut folder = Folder::open(path.into()).map_err(|error| error.to_string())?;
        self.write_files(&mut folder).map_err(|error| error.to_string())
    }

    fn write_files(&self, folder: &mut Folder) -> Result<(), DiskError> {
        if let Some(session) = &self.games.session {
            SessionFiles::save_new(folder, session, &self.games.unrecorded)?;
        }
        SettingsFile::save_new(folder, &self.settings)?;
        self.from.as_ref().map_or(Ok(()), |from| Log::copy(from, folder))
    }
}

/// A path as people type or paste it: with spaces or quotes around it, or with `~` for home.
fn typed_path(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    let in_home = path.strip_prefix("~").ok().zip(dirs::home_dir());
    in_home.map_or(path.into(), |(rest, home)| home.join(rest))
}
