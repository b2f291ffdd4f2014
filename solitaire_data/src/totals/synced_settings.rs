//! The latest value of each synced setting.

use std::collections::BTreeMap;

use uuid::Uuid;

use crate::{
    records::body::SettingRecord,
    settings::setting::{Setting, SettingKey},
};

/// Of the records for one setting, the highest counter wins, then the highest record id.
#[derive(Default)]
pub struct SyncedSettings {
    latest: BTreeMap<SettingKey, Latest>,
    highest_counter: u64,
}

struct Latest {
    /// The record's counter and id.
    rank: (u64, Uuid),
    setting: Setting,
}

impl SyncedSettings {
    pub fn add(&mut self, id: Uuid, record: &SettingRecord) {
        self.highest_counter = self.highest_counter.max(record.counter);
        let Some(setting) = record.setting() else { return };
        let (key, rank) = (setting.key(), (record.counter, id));
        if key.is_synced() && self.latest.get(&key).is_none_or(|known| known.rank < rank) {
            self.latest.insert(key, Latest { rank, setting });
        }
    }

    pub fn get(&self, key: SettingKey) -> Option<&Setting> {
        self.latest.get(&key).map(|latest| &latest.setting)
    }

    pub fn next_counter(&self) -> u64 {
        self.highest_counter.saturating_add(1)
    }
}
