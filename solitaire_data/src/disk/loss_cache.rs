//! `loss_kinds.json`: how each judged game was lost, so that the solver does the work only once.
//!
//! All of it can be worked out again, so no failure to read or write it is reported.

use std::collections::HashMap;

use serde_json::{Value, json};
use solitaire_core::review::LossKind;
use uuid::Uuid;

use super::{folder::Folder, json::with_format};

const NAME: &str = "loss_kinds.json";

/// This is room for the losses of several filters, in about 250 kB.
const MOST_ENTRIES: usize = 5000;

/// The kinds of losses by record id. When it is full, the least recently used is dropped.
pub struct LossCache {
    /// `None` if there is no data folder.
    folder: Option<Folder>,
    entries: HashMap<Uuid, Entry>,
    /// How many times an entry has been read or added.
    uses: u64,
    has_unsaved: bool,
}

struct Entry {
    kind: LossKind,
    last_use: u64,
}

impl LossCache {
    /// Reads the file. The cache starts empty if that fails.
    pub fn load(folder: Option<Folder>) -> Self {
        let saved = folder.as_ref().and_then(read).unwrap_or_default();
        let entries = saved.into_iter().rev().take(MOST_ENTRIES).rev().zip(0..);
        let entries = entries.map(|((record, kind), last_use)| (record, Entry { kind, last_use }));
        Self { folder, entries: entries.collect(), uses: MOST_ENTRIES as u64, has_unsaved: false }
    }

    /// The kind of a loss, if it has been judged.
    pub fn get(&mut self, record: Uuid) -> Option<LossKind> {
        let entry = self.entries.get_mut(&record)?;
        self.uses += 1;
        entry.last_use = self.uses;
        Some(entry.kind)
    }

    /// Remembers the kind of a loss. The next [`LossCache::save`] writes it.
    pub fn insert(&mut self, record: Uuid, kind: LossKind) {
        self.uses += 1;
        self.entries.insert(record, Entry { kind, last_use: self.uses });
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
        let losses: Vec<_> = entries.iter().map(|(record, entry)| (record, entry.kind)).collect();
        let text = Value::Object(with_format(json!({ "losses": losses }))).to_string();
        self.has_unsaved = folder.claim().and_then(|()| folder.write(NAME, &text)).is_err();
    }
}

fn read(folder: &Folder) -> Option<Vec<(Uuid, LossKind)>> {
    let mut fields = folder.read(NAME).ok()??;
    serde_json::from_value(fields.remove("losses")?).ok()
}
