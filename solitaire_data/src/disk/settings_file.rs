//! `settings.json`, as people's editors leave it.

use serde_json::Value;

use super::{
    DiskError, Folder,
    json::{check_format, parse, with_format},
    salvage::{Salvaged, salvage},
};
use crate::{Notice, SetAsideReason, Settings, settings::Values};

const NAME: &str = "settings.json";

/// The file as it was a moment ago.
#[derive(Default)]
pub struct SettingsFile {
    /// Its good values, tidied.
    pub stated: Values,
    /// Its bad values.
    pub problems: Vec<Notice>,
    found: Option<Values>,
    unusable: Option<SetAsideReason>,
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
        let unusable = |reason| Self { unusable: Some(reason), ..Self::default() };
        let mut file = Self::load(folder).unwrap_or_else(unusable);
        let known = Settings::default().values();
        for (spelling, value) in file.found.iter().flatten() {
            let key = tidy_name(spelling);
            if !known.contains_key(&key) {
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
                file.stated.insert(key, value);
            } else {
                file.problems.push(Notice::BadSetting { allowed: Settings::allowed(&key), key });
            }
        }
        file
    }

    fn load(folder: &Folder) -> Result<Self, SetAsideReason> {
        let Some(text) = folder.read_text(NAME)? else { return Ok(Self::default()) };
        let (found, bad_line) = match parse(&text) {
            Ok(found) => (found, None),
            Err(reason) => {
                let Salvaged { values, bad_line, has_comments: _has_comments } = salvage(&text);
                Some((values, bad_line)).filter(|(found, _)| !found.is_empty()).ok_or(reason)?
            }
        };
        let (found, unusable) = (Some(check_format(found)?), bad_line.map(SetAsideReason::BadLine));
        Ok(Self { found, unusable, ..Self::default() })
    }

    /// Writes `changes` into the file and leaves its other keys be. A new file gets all `settings`.
    pub fn save(
        self,
        folder: &mut Folder,
        settings: &Settings,
        changes: &Values,
    ) -> Result<(), DiskError> {
        let found = match self.unusable {
            Some(reason) => folder.set_aside(NAME, reason).map(|()| None)?,
            None => self.found,
        };
        if found.is_some() && changes.is_empty() {
            return Ok(());
        }
        let mut values = found.unwrap_or_else(|| settings.values());
        values.retain(|spelling, _| !changes.contains_key(&tidy_name(spelling)));
        values.extend(changes.clone());
        folder.write(NAME, &format!("{:#}", Value::from(with_format(values.into()))))
    }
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
