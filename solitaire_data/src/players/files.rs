//! The players' folders, and the small files in them.
//!
//! There is no list to be damaged: the folders are the list, and each holds its player's name.

use std::{fs, path::Path};

use serde_json::json;

use super::{name, player::PlayerId};
use crate::{
    disk::{
        conflict_copies::NAME_FILE, error::DiskError, folder::Folder, history_file::HistoryFile,
        settings_file::SettingsFile,
    },
    records::body::{Body, ChangeCount, SettingRecord},
    settings::{all::Settings, setting::SettingKey},
};

/// The folder, in the root, that holds the folders of all players but the first.
pub const PLAYERS: &str = "players";
const LAST_FILE: &str = "players.json";

/// The names in [`PLAYERS`], such as `2` or `3.set-aside-1`.
pub fn entries(root: &Folder) -> Vec<String> {
    let entries = fs::read_dir(root.file(PLAYERS)).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}

/// The name of the player whose data folder this is, if it has one that can be read.
pub fn read_name(folder: &Path) -> Option<String> {
    let fields = Folder::unlocked(folder.into()).read(NAME_FILE).ok()??;
    name::from_stored(fields.get("name")?.as_str()?)
}

pub fn write_name(folder: &Path, name: &str) -> Result<(), DiskError> {
    Folder::unlocked(folder.into()).write_object(NAME_FILE, json!({ "name": name }))
}

pub fn read_last(root: &Folder) -> Option<PlayerId> {
    root.read(LAST_FILE).ok()??.get("last")?.as_u64()?.try_into().ok().map(PlayerId)
}

pub fn write_last(root: &Folder, id: PlayerId) -> Result<(), DiskError> {
    root.write_object(LAST_FILE, json!({ "last": id.0 }))
}

/// Makes the data folder of a new player, with those of the `current` settings that suit the device.
pub fn create(path: &Path, name: &str, current: &Settings) -> Result<(), DiskError> {
    fs::create_dir_all(path).map_err(DiskError::at(path))?;
    let mut folder = Folder::unlocked(path.into());
    let inherited = SettingKey::all().filter(|key| key.is_inherited());
    let inherited = inherited.map(|key| (key, current.get(key))).collect();
    SettingsFile::read(&folder).save(&mut folder, &inherited, &inherited)?;
    // The language is synced. With the lowest count, it loses to any that the player has chosen.
    if current.language.is_some() {
        let language =
            SettingRecord::new(&current.get(SettingKey::Language), ChangeCount::default());
        let mut history = HistoryFile::new(&folder);
        let record = solitaire_sync::Record::new(&Body::<String>::Setting(language));
        record.into_iter().for_each(|record| history.queue(record));
        history.append(&folder)?;
    }
    write_name(path, name)
}
