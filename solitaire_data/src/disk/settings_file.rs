//! `settings.json`, as people's editors leave it.

use serde_json::Value;

use super::{
    folder::{DiskError, Folder, ReadError, SMALL_FILE},
    json::{FORMAT, check_format, parse, with_format},
    salvage::{Salvaged, salvage},
};
use crate::{
    settings::{Settings, setting::Values},
    store::update::{Notice, SetAsideReason},
};

const MAIN: &str = "settings.json";
/// Holds the changes that were made while the main file could not be read.
const SPARE: &str = "settings.spare.json";
/// A file of some other program's settings must not bury the player in notices.
const MOST_UNKNOWN_KEYS_TOLD: usize = 3;

/// The settings on disk as they were a moment ago.
pub struct SettingsFile {
    /// Their good values, tidied.
    pub stated: Values,
    /// Their bad values and unknown keys.
    pub problems: Vec<Notice>,
    main: Contents,
    spare: Contents,
}

/// What one file holds.
#[derive(Default)]
struct Contents {
    found: Option<Values>,
    has_comments: bool,
    error: Option<ReadError>,
}

impl SettingsFile {
    /// The defaults, with the file's good values in their place.
    pub fn peek(folder: &Folder) -> Settings {
        let mut settings = Settings::default();
        for (key, value) in &Self::read(folder).stated {
            settings.set(key, value);
        }
        settings
    }

    pub fn read(folder: &Folder) -> Self {
        let [main, spare] = [MAIN, SPARE].map(|name| {
            Contents::read(folder, name)
                .unwrap_or_else(|error| Contents { error: Some(error), ..Contents::default() })
        });
        let (mut stated, mut problems, mut unknown) = (Values::new(), Vec::new(), Vec::new());
        let known = Settings::default().values();
        for (spelling, value) in main.found.iter().chain(&spare.found).flatten() {
            let key = tidy_name(spelling);
            if !known.contains_key(&key) {
                unknown.extend((key != "format").then_some(spelling));
                continue;
            }
            let value = match value {
                Value::String(address) if key == "server" => address.trim().into(),
                Value::Object(keys) if key == "keys" => {
                    keys.iter().map(|(action, text)| (action.clone(), key_text(text))).collect()
                }
                _ => tidy_value(value),
            };
            if Settings::default().set(&key, &value) {
                stated.insert(key, value);
            } else {
                problems.push(Notice::BadSetting { allowed: Settings::allowed(&key), key });
            }
        }
        let unknown = unknown.into_iter().take(MOST_UNKNOWN_KEYS_TOLD);
        problems.extend(unknown.map(|spelling| unknown_key(spelling, &known)));
        Self { stated, problems, main, spare }
    }

    /// Whether a file could not be read, and is to be tried again.
    pub fn is_unreadable(&self) -> bool {
        self.main.unreadable().or(self.spare.unreadable()).is_some()
    }

    /// Writes `changes` into the file and leaves its other keys be. A new file gets all `settings`.
    pub fn save(
        self,
        folder: &mut Folder,
        settings: &Settings,
        changes: &Values,
    ) -> Result<(), DiskError> {
        if let Some(error) = self.main.unreadable() {
            folder.note_unreadable(MAIN, error);
            let has_changes = !changes.is_empty();
            return if has_changes {
                self.spare.save(folder, SPARE, Values::new(), changes)
            } else {
                Ok(())
            };
        }
        let mut all_changes = self.spare.found.clone().unwrap_or_default();
        all_changes.extend(changes.clone());
        self.main.save(folder, MAIN, settings.values(), &all_changes)?;
        if self.spare.found.is_some() { folder.remove(SPARE) } else { Ok(()) }
    }

    /// Writes `settings` into a new folder.
    pub fn save_new(folder: &mut Folder, settings: &Settings) -> Result<(), DiskError> {
        Contents::default().save(folder, MAIN, settings.values(), &Values::new())
    }
}

impl Contents {
    fn read(folder: &Folder, name: &str) -> Result<Self, ReadError> {
        let Some(text) = folder.read_text(name, SMALL_FILE)? else { return Ok(Self::default()) };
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
        fresh: Values,
        changes: &Values,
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
        folder.write(name, &format!("{:#}", Value::from(with_format(values.into()))))
    }
}

fn unknown_key(spelling: &str, known: &Values) -> Notice {
    let key: String = spelling.chars().take(Settings::MAX_KEY_CHARS).collect();
    let tidied = tidy_name(&key);
    // Edits find a slip of the fingers, and shared pairs of letters find a part left out or added.
    let likeness = |known: &&String| {
        strsim::normalized_damerau_levenshtein(&tidied, known)
            + strsim::sorensen_dice(&tidied, known)
    };
    let nearest = known.keys().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    Notice::UnknownSetting { key, nearest: nearest.cloned().unwrap_or_default() }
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
