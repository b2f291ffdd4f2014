//! The latest value of each synced setting.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::{
    records::body::{ChangeCount, SettingRecord},
    settings::setting::{Setting, SettingKey},
};

/// Of the records for one setting, the highest count wins, then the highest record id.
#[derive(Default)]
pub struct SyncedSettings {
    latest: BTreeMap<SettingKey, Latest>,
    /// This includes values that only a newer version allows. It is kept for each key, so that a
    /// change made under a wrong clock has no effect on the order of changes to other settings.
    highest: BTreeMap<SettingKey, ChangeCount>,
}

struct Latest {
    /// The record's count and id.
    rank: (ChangeCount, Uuid),
    setting: Setting,
}

impl SyncedSettings {
    pub fn add(&mut self, id: Uuid, record: &SettingRecord) {
        let Some(key) = record.key().filter(|key| key.is_synced()) else { return };
        let highest = self.highest.entry(key).or_default();
        *highest = record.count().max(highest.clone());
        let rank = (record.count(), id);
        if let Some(setting) = record.setting()
            && self.latest.get(&key).is_none_or(|known| known.rank < rank)
        {
            self.latest.insert(key, Latest { rank, setting });
        }
    }

    pub fn get(&self, key: SettingKey) -> Option<&Setting> {
        self.latest.get(&key).map(|latest| &latest.setting)
    }

    pub fn all(&self) -> impl Iterator<Item = &Setting> {
        self.latest.values().map(|latest| &latest.setting)
    }

    /// The count for a change made `now`. It beats every change that has been seen, whatever the
    /// clock says, and unseen ones that were made earlier.
    pub fn next_count(&self, key: SettingKey, now: DateTime<Utc>) -> ChangeCount {
        let millis = u64::try_from(now.timestamp_millis()).unwrap_or(0);
        self.highest.get(&key).cloned().unwrap_or_default().next(millis)
    }
}
