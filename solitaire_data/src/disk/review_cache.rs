//! `reviews.json`: the summary of each game that was reviewed, so that the work is done only once.
//!
//! All of it can be worked out again, so no failure to read or write it is reported.

use std::collections::HashMap;

use serde_json::{Value, json};
use solitaire_core::review::GameSummary;
use uuid::Uuid;

use super::{folder::Folder, json::with_format};

const NAME: &str = "reviews.json";

/// The cache of version 0.5, which had only the kinds of loss.
const OLD_NAME: &str = "loss_kinds.json";

/// This goes up whenever reviews come out differently, so that old figures are not mixed with new.
const METHOD: u64 = 2;

/// This is room for the games of many filters, in about a megabyte.
const MOST_ENTRIES: usize = 5000;

/// The summaries by record id. When it is full, the least recently used is dropped.
pub struct ReviewCache {
    /// `None` if there is no data folder.
    folder: Option<Folder>,
    entries: HashMap<Uuid, Entry>,
    /// How many times an entry has been read or added.
    uses: u64,
    has_unsaved: bool,
}

struct Entry {
    summary: GameSummary,
    last_use: u64,
}

impl ReviewCache {
    /// Reads the file. The cache starts empty if that fails.
    pub fn load(folder: Option<Folder>) -> Self {
        let saved = folder.as_ref().and_then(read).unwrap_or_default();
        let entries = saved.into_iter().rev().take(MOST_ENTRIES).rev().zip(0..);
        let entries =
            entries.map(|((record, summary), last_use)| (record, Entry { summary, last_use }));
        Self { folder, entries: entries.collect(), uses: MOST_ENTRIES as u64, has_unsaved: false }
    }

    /// The summary of a game, if it has been reviewed.
    pub fn get(&mut self, record: Uuid) -> Option<GameSummary> {
        let entry = self.entries.get_mut(&record)?;
        self.uses += 1;
        entry.last_use = self.uses;
        Some(entry.summary.clone())
    }

    /// Remembers the summary of a game. The next [`ReviewCache::save`] writes it.
    pub fn insert(&mut self, record: Uuid, summary: GameSummary) {
        self.uses += 1;
        self.entries.insert(record, Entry { summary, last_use: self.uses });
        self.has_unsaved = true;
        if self.entries.len() > MOST_ENTRIES
            && let Some((&oldest, _)) = self.entries.iter().min_by_key(|(_, entry)| entry.last_use)
        {
            self.entries.remove(&oldest);
        }
    }

    /// Writes the file, least recently used first, if there is anything new.
    pub fn save(&mut self) {
        let Some(folder) = self.folder.as_ref().filter(|_| self.has_unsaved) else { return };
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.sort_by_key(|(_, entry)| entry.last_use);
        let games: Vec<_> =
            entries.iter().map(|(record, entry)| (record, &entry.summary)).collect();
        let text =
            Value::Object(with_format(json!({ "method": METHOD, "games": games }))).to_string();
        self.has_unsaved = folder.claim().and_then(|()| folder.write(NAME, &text)).is_err();
        folder.remove(OLD_NAME).ok();
    }
}

fn read(folder: &Folder) -> Option<Vec<(Uuid, GameSummary)>> {
    let mut fields = folder.read(NAME).ok()??;
    let games = fields.remove("games").filter(|_| fields.get("method") == Some(&METHOD.into()));
    serde_json::from_value(games?).ok()
}
