//! Keeping three copies of the settings in step: the game's, the file's and the history's.

use std::collections::BTreeSet;

use solitaire_sync::Record;

use super::open_history::OpenHistory;
use crate::{
    disk::{error::DiskError, folder::Folder, settings_file::SettingsFile},
    records::body::{Body, SettingRecord},
    settings::{
        all::Settings,
        setting::{PartialSettings, Setting, SettingKey},
    },
    store::{
        clock::Clock,
        outbox::{Outbox, ThreadMessage},
    },
    totals::synced_settings::SyncedSettings,
};

/// Merges changes from the game, from edits of the file and from other devices, and saves them.
pub struct SettingsSaver {
    current: Settings,
    /// Changes from the game or another device that the file does not have yet.
    unsaved: PartialSettings,
    /// How many times the game has sent changes.
    changes_seen: u64,
    /// The settings last sent to the game, and `changes_seen` at that time. The game ignores a
    /// message that its own changes have overtaken, so after the first, each change is answered.
    last_sent: Option<(Settings, u64)>,
    is_due: bool,
    clock: Clock,
}

impl SettingsSaver {
    pub fn new(current: Settings, clock: Clock) -> Self {
        Self {
            current,
            unsaved: PartialSettings::new(),
            changes_seen: 0,
            last_sent: None,
            is_due: true,
            clock,
        }
    }

    /// Whether the file or the history may be behind.
    pub fn is_due(&self) -> bool {
        self.is_due
    }

    /// Takes the game's changes.
    pub fn change(&mut self, changes: PartialSettings) {
        self.changes_seen += 1;
        for setting in changes.into_values().filter(Setting::is_within_limits) {
            self.current.set(setting.clone());
            self.unsaved.insert(setting.key(), setting);
        }
        self.is_due = true;
    }

    /// Adds a record from elsewhere to the history, and takes its value if it is a setting that
    /// wins. Returns whether the record was new.
    pub fn receive(&mut self, record: Record, history: &mut OpenHistory) -> bool {
        if history.file.contains(record.id) {
            return false;
        }
        let body = Body::of(&record);
        let key = if let Some(Body::Setting(change)) = &body { change.key() } else { None };
        // The settings of these rules may have come before them.
        self.is_due |= matches!(body, Some(Body::Rules { .. }));
        let latest = |history: &OpenHistory| history.fold.settings.get(key?).cloned();
        let before = latest(history);
        history.add(record, body);
        if let Some(now) = latest(history).filter(|now| Some(now) != before.as_ref()) {
            self.unsaved.insert(now.key(), now);
            self.is_due = true;
        }
        true
    }

    /// Call this when a conflict copy has joined the history. If the file was in conflict too, it
    /// lacks one computer's changes, and its older values must not pass for edits.
    pub fn settle_conflict(&mut self, folder: &Folder, synced: &SyncedSettings) {
        if SettingsFile::has_conflict_copy(folder) {
            for setting in synced.all() {
                self.unsaved.entry(setting.key()).or_insert_with(|| setting.clone());
            }
            self.is_due = true;
        }
    }

    /// Chooses each setting's value, records those that the history lacks, and updates the file.
    pub fn save(
        &mut self,
        folder: &mut Folder,
        access: FolderAccess,
        history: &mut OpenHistory,
        outbox: &mut Outbox,
    ) -> Result<(), DiskError> {
        if !self.is_due {
            return Ok(());
        }
        let mut file = SettingsFile::read(folder);
        outbox.hold_notices(&mut file.problems);
        let before = self.current.clone();
        self.choose_values(&file.valid, &history.fold.settings);
        self.tell_game(&before, outbox);
        if access.history_is_read {
            self.record_changes(history);
        }
        if access.is_writable {
            // A default in the file would later pass for an edit, and beat the history's value.
            let known = SettingKey::all().filter(|key| access.history_is_read || !key.is_synced());
            let mut fresh: PartialSettings =
                known.map(|key| (key, self.current.get(key))).collect();
            fresh.extend(file.valid.clone());
            let must_try_again = file.save(folder, &fresh, &self.unsaved)?;
            self.unsaved.clear();
            self.is_due = must_try_again || !access.history_is_read;
        }
        Ok(())
    }

    /// An unsaved change comes first, then the file, which may have been edited, then the history.
    fn choose_values(&mut self, in_file: &PartialSettings, synced: &SyncedSettings) {
        for setting in synced.all().chain(in_file.values()).chain(self.unsaved.values()) {
            self.current.set(setting.clone());
        }
    }

    fn tell_game(&mut self, before: &Settings, outbox: &mut Outbox) {
        let changes_seen = self.changes_seen;
        let has_news = match &self.last_sent {
            Some((sent, seen)) => *sent != self.current || *seen != changes_seen,
            None => *before != self.current,
        };
        if has_news {
            self.last_sent = Some((self.current.clone(), changes_seen));
            outbox.hold_message(ThreadMessage::Settings {
                settings: self.current.clone(),
                changes_seen,
            });
        }
    }

    fn record_changes(&self, history: &mut OpenHistory) {
        let defaults = Settings::default();
        let keys = self.current.keys().chain(history.fold.settings.all().map(Setting::key));
        for key in BTreeSet::from_iter(keys).into_iter().filter(|key| key.is_synced()) {
            if let SettingKey::Game(variant, _) = key {
                history.keep_rules(variant);
            }
            let (setting, synced) = (self.current.get(key), &history.fold.settings);
            if setting != *synced.get(key).unwrap_or(&defaults.get(key)) {
                let record =
                    SettingRecord::new(&setting, synced.next_count(key, (self.clock)().to_utc()));
                history.record(Body::Setting(record));
            }
        }
    }
}

/// What could be done with the data folder at the start of this save.
#[derive(Clone, Copy)]
pub struct FolderAccess {
    pub is_writable: bool,
    pub history_is_read: bool,
}
