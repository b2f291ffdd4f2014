//! Reading and writing the records of a shared folder. Every call here may hang.

use std::{
    cell::LazyCell,
    collections::{BTreeMap, HashSet},
    fs, io,
    path::PathBuf,
    time::Duration,
};

use solitaire_sync::{Page, Record, SyncResponse, wire::Publish};
use uuid::Uuid;

use super::{
    compaction::Compaction,
    index::Index,
    indexed_file::IndexedFile,
    listing::{Listing, Stamp, unusable},
    membership::{Membership, SeenFile, Survey},
    names::{FileKind, id_in, new_id},
    notes::Notes,
    record_file::{FILE_BYTES, RecordFile},
};
use crate::{disk::file::unless_missing, store::history::History, sync::error::SyncError};

/// A temporary file that is this much older than a new file was left by a crash.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

/// A sync first [refreshes](Self::refresh) what is known of the files, then [sorts](Self::sort)
/// them, and only then pulls and pushes.
pub struct SharedFolder {
    pub path: PathBuf,
    /// The marker that must be there. `None` for a folder that is only being looked at.
    marker: Option<String>,
    pub index: Index,
    pub notes: Notes,
    /// The files as of the last refresh, with this device's changes since.
    pub listing: Listing,
    /// What the last look found, or `None` if the folder was away. It is `listing` after a refresh.
    last_look: Option<Option<Listing>>,
    /// Why each file that could not be opened since the last refresh could not.
    pub failures: BTreeMap<String, SyncError>,
    /// As of the last sorting.
    pub membership: Membership,
}

impl SharedFolder {
    pub fn open(path: PathBuf, marker: Option<String>, index: Option<PathBuf>) -> Self {
        let (notes, listing, failures, membership) = Default::default();
        let index = Index::load(index);
        Self { path, marker, index, notes, listing, last_look: None, failures, membership }
    }

    /// Lists the folder, and returns the files of records to [read](Self::read): those that are new
    /// or changed, and those that were not whole, unless `is_held` says that nothing in one is missed.
    pub fn refresh(
        &mut self,
        cursor: Option<u64>,
        is_held: impl Fn(&str) -> bool,
    ) -> Result<Vec<String>, SyncError> {
        (self.listing, self.last_look) = (self.list()?, None);
        self.failures.clear();
        self.notes.refresh(&self.path, &self.listing);
        let listing = &self.listing;
        self.index.retain(|file| {
            file.is_in(&listing.record_files) || listing.online_only.contains(&file.name)
        });
        self.index.skip_to(cursor.unwrap_or(0));
        // A file can fill in with no change of its size or its time.
        let known = self.index.files().filter(|file| file.is_whole || is_held(&file.name));
        let known: HashSet<_> = known.map(|file| &file.name).collect();
        Ok(listing.record_files.keys().filter(|name| !known.contains(name)).cloned().collect())
    }

    /// Reads a file of records, and notes it afresh if it is not as the index says.
    pub fn read(&mut self, name: &str) -> Option<Vec<Record>> {
        let path = self.path.join(name);
        let contents = unless_missing(RecordFile::read(&path)).unwrap_or_else(|error| {
            self.failures.insert(name.into(), unusable(&path)(error));
            None
        });
        let Some((contents, &stamp)) = contents.zip(self.listing.record_files.get(name)) else {
            self.index.retain(|file| file.name != name);
            return None;
        };
        self.index.update(name, stamp, &contents);
        Some(contents.records)
    }

    /// The files of records that cannot be read in full, apart from those of another history.
    pub fn unread_files(&self) -> impl Iterator<Item = &String> {
        let is_other = |file: &IndexedFile| !file.is_own && file.origin.label().is_some();
        let read = self.index.files().filter(|file| file.is_whole || is_other(file));
        let read: HashSet<_> = read.map(|file| id_in(&file.name)).collect();
        self.listing.all_record_files().filter(move |name| !read.contains(&id_in(name)))
    }

    /// Lets `review` settle the device's membership, and then counts only its history's files.
    pub fn sort<T>(
        &mut self,
        history: &History,
        review: impl FnOnce(&Survey) -> (Membership, T),
    ) -> Result<T, SyncError> {
        // The ids are fetched only if some file's label leaves its history in doubt.
        let games = LazyCell::new(|| history.game_records().unwrap_or_default());
        let notes = self.notes.all().map(|note| SeenFile { origin: &note.origin, records: &[] });
        let survey = Survey {
            markers: self.listing.markers.iter().map(|name| id_in(name)).collect(),
            files: self.index.files().map(IndexedFile::seen).chain(notes).collect(),
            has_unread_file: self.unread_files().next().is_some(),
            has_games: history.has_games()?,
            shares_a_game: &|records: &[Uuid]| records.iter().any(|id| games.contains(id)),
        };
        let (membership, outcome) = review(&survey);
        let own = self.index.files().filter(|file| membership.owns(file.seen(), &survey));
        let own: HashSet<_> = own.map(|file| file.position).collect();
        self.index.set_own(|file| own.contains(&file.position));
        self.membership = membership;
        Ok(outcome)
    }

    /// The records that first appear in this history's files after the position `cursor`.
    pub fn pull(&mut self, cursor: Option<u64>) -> Result<Page, SyncError> {
        let mut page = Page { records: Vec::new(), cursor: cursor.unwrap_or(0), tally: None };
        while let Some(file) = self.index.first_after(page.cursor).cloned() {
            if page.records.iter().map(Record::size).sum::<usize>() >= FILE_BYTES / 2 {
                return Ok(page);
            }
            let is_first = |index: &Index, id| index.position_of(id) == Some(file.position);
            if file.ids.iter().any(|&id| is_first(&self.index, id)) {
                // If the file has changed, it gets a later position, and its records come then.
                let records = self.read(&file.name).into_iter().flatten();
                page.records.extend(records.filter(|record| is_first(&self.index, record.id)));
            }
            page.cursor = file.position;
        }
        Ok(Page { tally: Some(self.index.tally()), ..page })
    }

    /// Writes those of `records` that the folder lacks to a new file.
    pub fn push(&mut self, mut records: Vec<Record>) -> Result<SyncResponse, SyncError> {
        if records.iter().map(Record::size).sum::<usize>() > FILE_BYTES {
            return Err(SyncError::TooLarge);
        }
        let listing = self.list()?;
        records.retain(|record| self.index.position_of(record.id).is_none());
        let new = records.len() as u64;
        if let Some(written) = self.write(records).map_err(unusable(&self.path))? {
            // The folder's clock is used, because this device's may differ from it.
            for (name, stamp) in listing.temporary_files {
                if written.modified.saturating_sub(stamp.modified) > ABANDONED_AFTER {
                    fs::remove_file(self.path.join(name)).ok();
                }
            }
            self.compact();
        }
        let (cursor, tally) = (self.index.last_position(), self.index.tally());
        Ok(SyncResponse { new, refused: Vec::new(), cursor, tally })
    }

    /// The unfinished games that this device follows.
    pub fn publications(&self) -> Vec<Record> {
        let all = self.notes.of(FileKind::Publication);
        all.filter(|(label, _)| self.membership.follows(label)).map(|(_, it)| it.clone()).collect()
    }

    pub fn publish(&mut self, publish: Publish) -> Result<(), SyncError> {
        self.replace_notes(FileKind::Publication, &publish.replaces, publish.publication)
    }

    /// Writes this device's `new` note of one kind in place of its `old` ones.
    pub fn replace_notes(
        &mut self,
        kind: FileKind,
        old: &[Uuid],
        new: Option<Record>,
    ) -> Result<(), SyncError> {
        self.list()?;
        let new = new.map(|record| (kind, &self.membership.label, record));
        self.notes.replace(&self.path, &mut self.listing, old, new).map_err(unusable(&self.path))
    }

    /// Whether the folder has come back, gone, or got other files since the last refresh or look.
    /// This device's own changes do not count.
    pub fn look_for_change(&mut self) -> bool {
        let before = self.last_look.take().unwrap_or_else(|| Some(self.listing.clone()));
        let now = self.list().ok();
        let has_changed = match (&before, &now) {
            (Some(before), Some(now)) => !before.has_same_files(now),
            (before, now) => before.is_some() != now.is_some(),
        };
        self.last_look = Some(now);
        has_changed
    }

    /// Fails if the folder is missing, or is not the one that was chosen.
    pub fn list(&mut self) -> Result<Listing, SyncError> {
        let listing = Listing::of(&self.path).and_then(|listing| match &self.marker {
            Some(marker) if !listing.markers.contains(marker) => {
                Err(SyncError::FolderUnmarked(self.path.clone()))
            }
            _ => Ok(listing),
        });
        listing.inspect_err(|_| self.last_look = Some(None))
    }

    /// Returns the new file's stamp, or `None` if there are no records.
    pub fn write(&mut self, mut records: Vec<Record>) -> io::Result<Option<Stamp>> {
        let mut seen = HashSet::new();
        records.retain(|record| seen.insert(record.id));
        if records.is_empty() {
            return Ok(None);
        }
        let name = FileKind::Records.name(new_id());
        let path = self.path.join(&name);
        let file = RecordFile::write(&path, records, &self.membership.label)?;
        let stamp = Stamp::of(&fs::metadata(path)?);
        self.index.add(&name, stamp, &file, true);
        self.listing.record_files.insert(name, stamp);
        Ok(Some(stamp))
    }

    /// A compaction that fails loses nothing, and is tried again after the next push.
    fn compact(&mut self) {
        let is_here = |file: &&IndexedFile| file.is_in(&self.listing.record_files);
        let Compaction { mut remove, merge } = Compaction::plan(self.index.own().filter(is_here));
        remove.retain(|file| unless_missing(fs::remove_file(self.path.join(&file.name))).is_ok());
        let is_kept = |name: &String| remove.iter().all(|removed| removed.name != *name);
        self.index.retain(|file| is_kept(&file.name));
        self.listing.record_files.retain(|name, _| is_kept(name));
        let records = merge.iter().filter_map(|file| self.read(&file.name)).flatten().collect();
        self.write(records).ok();
    }
}
