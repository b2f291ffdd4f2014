//! `games.json`: how the files of `games/` were when they last agreed with the history. It tells
//! a change by hand from one that another device made.

use std::{collections::BTreeMap, fs, io};

use serde::{Deserialize, Serialize};
use serde_json::json;
use uuid::Uuid;

use super::{
    error::DiskError,
    file,
    folder::Folder,
    game_files::{GAMES, free_path, read_text},
};

const NAME: &str = "games.json";

/// The file of each game, by the key of its name.
pub type SeenGames = BTreeMap<String, SeenFile>;

/// One game's file.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeenFile {
    pub file: String,
    /// The [`digest`] of its text.
    pub text: Uuid,
    /// Whether the player wrote or changed it here.
    pub by_hand: bool,
}

pub fn digest(text: &str) -> Uuid {
    Uuid::new_v5(&Uuid::NAMESPACE_OID, text.trim_end().as_bytes())
}

/// Without it, every file passes for a new one and none for a deleted one, which loses nothing.
pub fn load(folder: &Folder) -> SeenGames {
    let games = folder.read(NAME).ok().flatten().and_then(|mut found| found.remove("games"));
    games.and_then(|games| serde_json::from_value(games).ok()).unwrap_or_default()
}

pub fn save(folder: &Folder, games: &SeenGames) -> Result<(), DiskError> {
    folder.write_object(NAME, json!({ "games": games }))
}

impl SeenFile {
    /// Writes the file of the game called `name`, in place of its `old` one.
    pub fn write(folder: &Folder, name: &str, text: &str, old: Option<&Self>) -> io::Result<Self> {
        let games = folder.file(GAMES);
        fs::create_dir_all(&games)?;
        let path = old.map_or_else(|| free_path(&games, name), |old| Ok(games.join(&old.file)))?;
        if old.is_some_and(|old| old.must_be_kept(folder)) {
            file::unless_missing(file::keep_copy(&path))?;
        }
        file::replace(&path, text)?;
        let file = path.file_name().unwrap_or_default().to_string_lossy().into();
        Ok(Self { file, text: digest(text), by_hand: false })
    }

    pub fn remove(&self, folder: &Folder) -> io::Result<()> {
        let path = folder.file(GAMES).join(&self.file);
        match self.must_be_kept(folder) {
            true => file::unless_missing(file::move_aside(&path)).map(drop),
            false => file::remove(&path),
        }
    }

    /// Whether the file holds anything but what the game itself wrote.
    fn must_be_kept(&self, folder: &Folder) -> bool {
        let now = read_text(&folder.file(GAMES).join(&self.file));
        self.by_hand || !now.is_ok_and(|text| digest(&text) == self.text)
    }
}
