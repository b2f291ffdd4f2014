//! The latest description under each name that the player has given a game.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::records::{
    body::{ChangeCount, GameNameRecord},
    names::name_key,
};

/// Of the records for one name, the highest count wins, then the highest record id.
#[derive(Default)]
pub struct GameNames {
    /// By the key of the name.
    latest: BTreeMap<String, (GameNameRecord, Uuid)>,
    /// How many times a record has won.
    pub changes: u64,
}

impl GameNames {
    pub fn add(&mut self, id: Uuid, record: GameNameRecord) {
        let key = name_key(&record.name);
        if self.latest.get(&key).is_none_or(|known| (&known.0.count, known.1) < (&record.count, id))
        {
            self.latest.insert(key, (record, id));
            self.changes += 1;
        }
    }

    /// Each name's key, with its description unless it was deleted.
    pub fn all(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.latest.iter().map(|(key, (record, _))| (key.as_str(), record.description.as_deref()))
    }

    pub fn has(&self, key: &str) -> bool {
        self.latest.contains_key(key)
    }

    /// The record that gives `name` this description `now`, or deletes it, unless that is no change.
    pub fn change(
        &self,
        name: &str,
        description: Option<&str>,
        now: DateTime<Utc>,
    ) -> Option<GameNameRecord> {
        let latest = self.latest.get(&name_key(name)).map(|(record, _)| record);
        let count = latest.map_or_else(ChangeCount::default, |record| record.count.clone());
        let count = count.next(u64::try_from(now.timestamp_millis()).unwrap_or(0));
        (latest.and_then(|record| record.description.as_deref()) != description).then(|| {
            GameNameRecord { name: name.into(), description: description.map(Into::into), count }
        })
    }
}
