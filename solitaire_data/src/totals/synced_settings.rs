//! The latest value of each synced setting.

use std::collections::BTreeMap;

use serde_json::Value;
use uuid::Uuid;

use crate::settings::Settings;

/// The highest counter wins, then the highest record id.
#[derive(Default)]
pub struct Preferences {
    latest: BTreeMap<String, ((u64, Uuid), Value)>,
    highest_counter: u64,
}

impl Preferences {
    pub fn add(&mut self, record: Uuid, key: String, value: Value, counter: u64) {
        self.highest_counter = self.highest_counter.max(counter);
        let age = (counter, record);
        let is_newer = self.latest.get(&key).is_none_or(|(known, _)| *known < age);
        if is_newer && Settings::is_synced(&key) && Settings::default().set(&key, &value) {
            self.latest.insert(key, (age, value));
        }
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.latest.get(key).map(|(_, value)| value)
    }

    pub fn next_counter(&self) -> u64 {
        self.highest_counter.saturating_add(1)
    }
}
