//! Which records are in which file of the shared folder, so that a sync need not read them all.

use std::{
    collections::{BTreeMap, HashMap, hash_map::Entry},
    path::PathBuf,
};

use solitaire_sync::Tally;
use uuid::Uuid;

use super::{
    index_file::IndexFile, indexed_file::IndexedFile, listing::Stamp, record_file::RecordFile,
};

pub struct Index {
    files: BTreeMap<u64, IndexedFile>,
    /// For each record, the position of the first file that has it.
    first_positions: HashMap<Uuid, u64>,
    tally: Tally,
    last_position: u64,
    saved: Option<IndexFile>,
}

impl Index {
    /// The index that is kept at `path`, or an empty one that is not kept.
    pub fn load(path: Option<PathBuf>) -> Self {
        let (saved, lines) = path.map(IndexFile::load).unzip();
        // A file that was read again has a later line.
        let by_name: HashMap<_, _> =
            lines.into_iter().flatten().map(|file| (file.name.clone(), file)).collect();
        let files: BTreeMap<_, _> = by_name.into_values().map(|it| (it.position, it)).collect();
        let last_position = files.keys().next_back().copied().unwrap_or_default();
        let (first_positions, tally) = Default::default();
        Self { files, first_positions, tally, last_position, saved }
    }

    pub fn files(&self) -> impl Iterator<Item = &IndexedFile> {
        self.files.values()
    }

    /// The files of this player's history.
    pub fn own(&self) -> impl Iterator<Item = &IndexedFile> {
        self.files().filter(|file| file.is_own)
    }

    /// Says which files are of this player's history.
    pub fn set_own(&mut self, is_own: impl Fn(&IndexedFile) -> bool) {
        let mut has_lost_any = false;
        for file in self.files.values_mut() {
            let (was, is) = (file.is_own, is_own(file));
            (file.is_own, has_lost_any) = (is, has_lost_any || (was && !is));
            if !was {
                count(file, &mut self.first_positions, &mut self.tally);
            }
        }
        if has_lost_any {
            self.recount();
        }
    }

    pub fn first_after(&self, position: u64) -> Option<&IndexedFile> {
        self.files.range(position.saturating_add(1)..).next().map(|(_, file)| file)
    }

    /// The position of the first file that has this record.
    pub fn position_of(&self, id: Uuid) -> Option<u64> {
        self.first_positions.get(&id).copied()
    }

    /// The tally of all records in this history's files.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn last_position(&self) -> u64 {
        self.last_position
    }

    /// Makes new files come after `cursor`, which is ahead of an index that was lost.
    pub fn skip_to(&mut self, cursor: u64) {
        self.last_position = self.last_position.max(cursor);
    }

    /// Notes a file that has been read. If it is new or has changed, it comes after all others.
    pub fn update(&mut self, name: &str, stamp: Stamp, contents: &RecordFile) {
        let known = self.files().find(|file| file.name == name);
        let is_same = |file: &IndexedFile| {
            (file.is_whole, &file.ids) == (contents.is_whole, &contents.ids())
                && file.origin == contents.origin
        };
        if !known.is_some_and(is_same) {
            // Damage does not change whose a file is.
            let is_own = known.is_some_and(|file| file.is_own && file.is_whole);
            self.retain(|file| file.name != name);
            self.add(name, stamp, contents, is_own);
        }
    }

    /// Adds a file after all others.
    pub fn add(&mut self, name: &str, stamp: Stamp, contents: &RecordFile, is_own: bool) {
        self.last_position = self.last_position.saturating_add(1);
        let (position, name, ids) = (self.last_position, name.into(), contents.ids());
        let (is_whole, origin) = (contents.is_whole, contents.origin.clone());
        let file = IndexedFile { position, name, stamp, is_whole, origin, ids, is_own };
        count(&file, &mut self.first_positions, &mut self.tally);
        if let Some(saved) = &mut self.saved {
            // An index that is not saved only costs reading the files again.
            saved.add(&file, self.files.values()).ok();
        }
        self.files.insert(position, file);
    }

    /// Forgets the files for which `keep` is false.
    pub fn retain(&mut self, mut keep: impl FnMut(&IndexedFile) -> bool) {
        let before = self.files.len();
        self.files.retain(|_, file| keep(file));
        if self.files.len() < before {
            self.recount();
        }
    }

    fn recount(&mut self) {
        self.first_positions.clear();
        self.tally = Tally::default();
        for file in self.files.values() {
            count(file, &mut self.first_positions, &mut self.tally);
        }
    }
}

fn count(file: &IndexedFile, first_positions: &mut HashMap<Uuid, u64>, tally: &mut Tally) {
    for &id in file.ids.iter().filter(|_| file.is_own) {
        if let Entry::Vacant(new) = first_positions.entry(id) {
            new.insert(file.position);
            tally.add(id);
        }
    }
}
