//! Reading and writing `settings.json`, which players may edit by hand.

use serde_json::{Value, json};
use solitaire_core::nearest_word;

use super::{
    allowed_values::allowed_values,
    conflict_copies::conflict_copies,
    error::{DiskError, ReadError},
    folder::{Folder, SMALL_FILE_MIB},
    json::{FORMAT, JsonObject, check_format, parse},
    notice::{Notice, SetAsideReason},
    salvage::{Salvaged, salvage},
};
use crate::settings::{
    all::Settings,
    game_setting::own_game_of,
    setting::{PartialSettings, Setting, SettingKey},
};

const MAIN: &str = "settings.json";
/// Holds the changes that were made while the main file could not be read or replaced.
const SPARE: &str = "settings.spare.json";
/// A file of some other program's settings must not bury the player in notices.
const MAX_UNKNOWN_KEY_NOTICES: usize = 3;

/// The settings files as they were when they were read.
pub struct SettingsFile {
    /// The settings for which they have a valid value.
    pub valid: PartialSettings,
    /// Their bad values and unknown keys.
    pub problems: Vec<Notice>,
    main: FileContents,
    spare: FileContents,
}

/// What one file holds.
#[derive(Default)]
struct FileContents {
    found: Option<JsonObject>,
    has_comments: bool,
    error: Option<ReadError>,
}

impl SettingsFile {
    /// The defaults, with the file's good values in their place.
    pub fn load(folder: &Folder) -> Settings {
        let mut settings = Settings::default();
        for setting in Self::read(folder).valid.into_values() {
            settings.set(setting);
        }
        settings
    }

    /// Whether a sync program has had to choose between two computers' files.
    pub fn has_conflict_copy(folder: &Folder) -> bool {
        !conflict_copies(&folder.file(MAIN)).is_empty()
    }

    pub fn read(folder: &Folder) -> Self {
        let [main, spare] = [MAIN, SPARE].map(|name| {
            FileContents::read(folder, name).unwrap_or_else(|error| FileContents {
                error: Some(error),
                ..FileContents::default()
            })
        });
        let (mut valid, mut problems, mut unknown) =
            (PartialSettings::new(), Vec::new(), Vec::new());
        for (spelling, value) in main.found.iter().chain(&spare.found).flatten() {
            let name = tidy_name(spelling);
            let Some(key) = SettingKey::named(&name) else {
                // The rules of a player's own game may be in a history that is still being read.
                if name != "format" && own_game_of(&name).is_none() {
                    unknown.push(spelling.as_str());
                }
                continue;
            };
            let value = match (key, value) {
                (SettingKey::Server, Value::String(address)) => address.trim().into(),
                (SettingKey::Keys, Value::Object(keys)) => {
                    keys.iter().map(|(action, text)| (action.clone(), key_text(text))).collect()
                }
                _ => tidy_value(value),
            };
            if let Some(setting) = Setting::read(key, value) {
                valid.insert(key, setting);
            } else {
                problems.push(Notice::BadSetting { key: name, allowed: allowed_values(key) });
            }
        }
        problems.extend(unknown.into_iter().take(MAX_UNKNOWN_KEY_NOTICES).map(unknown_key));
        Self { valid, problems, main, spare }
    }

    /// Writes `changes` into the file and keeps its other keys. A new file also gets `fresh`.
    /// Returns whether a file was out of reach, and is to be tried again.
    pub fn save(
        self,
        folder: &mut Folder,
        fresh: &PartialSettings,
        changes: &PartialSettings,
    ) -> Result<bool, DiskError> {
        let Self { main, spare, .. } = self;
        let changes = &to_json(changes.values().cloned());
        if let Some(error) = main.unreadable() {
            folder.note_unreadable(MAIN, error);
        } else {
            let mut all_changes = spare.found.clone().unwrap_or_default();
            all_changes.extend(changes.clone());
            match main.save(folder, MAIN, to_json(fresh.values().cloned()), &all_changes) {
                Ok(()) if spare.found.is_some() => return folder.remove(SPARE).map(|()| false),
                Err(error) if error.is_held => {}
                saved => return saved.map(|()| spare.unreadable().is_some()),
            }
        }
        if !changes.is_empty() {
            spare.save(folder, SPARE, JsonObject::new(), changes)?;
        }
        Ok(true)
    }

    /// Writes the settings that differ from the defaults as the spare file. Copied to another
    /// folder, it leaves that folder's other settings as they are.
    pub fn save_as_spare(folder: &mut Folder, settings: &Settings) -> Result<(), DiskError> {
        let defaults = Settings::default();
        let changed = settings.keys().filter(|&key| settings.get(key) != defaults.get(key));
        let changed = to_json(changed.map(|key| settings.get(key)));
        FileContents::default().save(folder, SPARE, changed, &JsonObject::new())
    }
}

impl FileContents {
    fn read(folder: &Folder, name: &str) -> Result<Self, ReadError> {
        let Some(text) = folder.read_text(name, SMALL_FILE_MIB)? else {
            return Ok(Self::default());
        };
        let Salvaged { values, bad_line, has_comments } = match parse(&text) {
            Ok(values) => Salvaged { values, bad_line: None, has_comments: false },
            Err(reason) => Some(salvage(&text))
                .filter(|salvaged| !salvaged.values.is_empty() || salvaged.bad_line.is_none())
                .ok_or(reason)?,
        };
        let error = bad_line.map(|line| SetAsideReason::BadLine(line).into());
        Ok(Self { found: Some(check_format(values, FORMAT)?), has_comments, error })
    }

    fn unreadable(&self) -> Option<&DiskError> {
        if let Some(ReadError::Unreadable(error)) = &self.error { Some(error) } else { None }
    }

    /// Writes `changes` into the file or, if there is none that can be used, into `fresh` values.
    fn save(
        self,
        folder: &mut Folder,
        name: &'static str,
        fresh: JsonObject,
        changes: &JsonObject,
    ) -> Result<(), DiskError> {
        let found = match self.error {
            Some(ReadError::Unreadable(error)) => return Err(error),
            Some(ReadError::Unusable(reason)) => folder.set_aside(name, reason).map(|()| None)?,
            None => self.found,
        };
        if found.is_some() && changes.is_empty() {
            return Ok(());
        }
        if found.is_some() && self.has_comments {
            folder.keep_copy(name, SetAsideReason::HasComments)?;
        }
        let mut values = found.unwrap_or(fresh);
        values.retain(|spelling, _| !changes.contains_key(&tidy_name(spelling)));
        values.extend(changes.clone());
        folder.write_object(name, values.into())
    }
}

fn to_json(settings: impl Iterator<Item = Setting>) -> JsonObject {
    settings.map(|setting| (setting.key().name().into(), json!(setting))).collect()
}

fn unknown_key(spelling: &str) -> Notice {
    let key: String = spelling.chars().take(Settings::MAX_KEY_CHARS).collect();
    let tidied = tidy_name(&key);
    let names = Vec::from_iter(SettingKey::all().map(SettingKey::name));
    let nearest = nearest_word(&tidied, names.iter().map(AsRef::as_ref));
    Notice::UnknownSetting { key, nearest: nearest.into() }
}

fn tidy_name(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '-'], "_")
}

/// Leaves a key as typed, where `-` and letter case matter, but reads a bare `5` as `"5"`.
fn key_text(value: &Value) -> Value {
    if value.is_number() { tidy_value(value).to_string().into() } else { value.clone() }
}

/// Reads `" Vegas"` as `"vegas"`, `"TRUE"` as `true`, and `"3"` or `3.0` as `3`.
fn tidy_value(value: &Value) -> Value {
    match value {
        Value::String(text) => match text.trim().to_lowercase().parse() {
            Ok(plain @ (Value::Null | Value::Bool(_) | Value::Number(_))) => tidy_value(&plain),
            _ => tidy_name(text).into(),
        },
        Value::Number(number) => match number.as_f64() {
            Some(whole) if whole.fract() == 0.0 => (whole as i64).into(),
            _ => value.clone(),
        },
        Value::Object(fields) => {
            fields.iter().map(|(name, value)| (tidy_name(name), tidy_value(value))).collect()
        }
        _ => value.clone(),
    }
}
