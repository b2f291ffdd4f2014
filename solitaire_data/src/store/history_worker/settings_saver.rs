//! Keeping three views of the settings in step: the game's, the file's and the history's.

use solitaire_sync::Record;

use super::Worker;
use crate::{
    disk::{
        folder::{DiskError, Folder},
        settings_file::SettingsFile,
    },
    records::body::Body,
    settings::{Settings, setting::Values},
    store::outbox::Message,
};

pub struct LiveSettings {
    current: Settings,
    /// Changes from the game or another device that the file does not have yet.
    unsaved: Values,
    changes_seen: u64,
    /// What the game was last told. Once it has been told of one change it hears of every one, as it
    /// drops news that its own changes have overtaken.
    last_told: Option<(Settings, u64)>,
}

impl LiveSettings {
    pub fn new(current: Settings) -> Self {
        Self { current, unsaved: Values::new(), changes_seen: 0, last_told: None }
    }
}

impl Worker {
    pub(super) fn change_settings(&mut self, changes: Values) {
        self.settings.changes_seen += 1;
        for (key, value) in changes {
            if self.settings.current.set(&key, &value) {
                self.settings.unsaved.insert(key, value);
            }
        }
        self.due.settings = true;
    }

    pub(super) fn receive_setting(&mut self, record: Record, body: Option<Body>) {
        let Some(Body::Setting { key, .. }) = body.clone() else { return };
        let before = self.ledger.preferences.get(&key).cloned();
        self.keep(record, body);
        if let Some(value) =
            self.ledger.preferences.get(&key).filter(|&now| Some(now) != before.as_ref())
        {
            self.settings.unsaved.insert(key, value.clone());
            self.due.settings = true;
        }
    }

    /// Settles each setting, records those that the history lacks, and brings the file up to date.
    pub(super) fn save_settings(
        &mut self,
        folder: &mut Folder,
        is_writable: bool,
        history_is_read: bool,
    ) -> Result<(), DiskError> {
        if !self.due.settings {
            return Ok(());
        }
        let mut file = SettingsFile::read(folder);
        self.outbox.hold_notices(&mut file.problems);
        self.choose_values(&file.stated);
        if history_is_read {
            self.record_settings();
        }
        if is_writable {
            let must_try_again = file.is_unreadable() || !history_is_read;
            file.save(folder, &self.settings.current, &self.settings.unsaved)?;
            self.settings.unsaved.clear();
            self.due.settings = must_try_again;
        }
        Ok(())
    }

    /// A fresh change beats the file, which may have been edited; the history fills its gaps.
    fn choose_values(&mut self, stated: &Values) {
        let live = &mut self.settings;
        let before = live.current.clone();
        for key in before.values().keys() {
            let chosen = live.unsaved.get(key).or(stated.get(key));
            if let Some(value) = chosen.or(self.ledger.preferences.get(key)) {
                live.current.set(key, value);
            }
        }
        let news = (live.current.clone(), live.changes_seen);
        if live.last_told.as_ref().map_or(live.current != before, |told| *told != news) {
            let (settings, changes_seen) = live.last_told.insert(news).clone();
            self.outbox.hold_message(Message::Settings { settings, changes_seen });
        }
    }

    fn record_settings(&mut self) {
        let defaults = Settings::default().values();
        for (key, value) in self.settings.current.values() {
            let recorded = self.ledger.preferences.get(&key).or(defaults.get(&key));
            if Settings::is_synced(&key) && recorded != Some(&value) {
                let counter = self.ledger.preferences.next_counter();
                self.record(Body::Setting { key, value, counter });
            }
        }
    }
}
