//! The rules that the history holds for games that are not built in.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use solitaire_core::{Description, Variant};
use solitaire_sync::Record;

use crate::settings::game_setting::own_game_of;

/// A record about such a game counts once the history has its rules, whichever came first.
#[derive(Default)]
pub struct StoredRules {
    ids: HashSet<&'static str>,
    /// The records that wait for rules, by the game's id.
    waiting: HashMap<String, Vec<Record>>,
}

impl StoredRules {
    pub fn has(&self, variant: Variant) -> bool {
        self.ids.contains(variant.id())
    }

    /// Notes that the rules of `variant` are stored, and gives the records that waited for them.
    pub fn add(&mut self, variant: Variant) -> Vec<Record> {
        self.ids.insert(variant.id());
        self.waiting.remove(variant.id()).unwrap_or_default()
    }

    /// Keeps `record` if it must wait for its rules, and returns whether it must.
    pub fn hold_back(&mut self, record: &Record) -> bool {
        let Some(id) = own_game(record).filter(|id| !self.ids.contains(id.as_str())) else {
            return false;
        };
        self.waiting.entry(id).or_default().push(record.clone());
        true
    }
}

/// The id of the game that `record` is about, if that is not built in.
fn own_game(record: &Record) -> Option<String> {
    #[derive(Deserialize)]
    struct About {
        kind: String,
        variant: Option<String>,
        key: Option<String>,
    }
    // Few records of a long history need to be read again.
    let json = Some(record.body.get()).filter(|json| json.contains("\"own"))?;
    let About { kind, variant, key } = serde_json::from_str(json).ok()?;
    // Rules that waited for other rules could make a chain of any length.
    (kind != "rules").then_some(())?;
    variant.filter(|id| id.starts_with(Description::ID_PREFIX)).or_else(|| own_game_of(&key?))
}
