//! Reading and writing the records of a shared folder. Every call here may hang.

use std::{
    collections::{BTreeMap, HashSet},
    fs, io, mem,
    path::PathBuf,
    time::Duration,
};

use solitaire_sync::{Page, Record, SyncResponse};

use super::{
    compaction::Compaction,
    index::{Index, IndexedFile},
    listing::{Listing, Stamp, unusable},
    names,
    record_file::{FILE_BYTES, RecordFile},
};
use crate::{disk::file::unless_missing, sync::error::SyncError};

/// A temporary file that is this much older than a new file was left by a crash.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

pub struct SharedFolder {
    path: PathBuf,
    /// The marker that must be there. `None` for a folder that is only being looked at.
    marker: Option<String>,
    index: Index,
    /// The positions of files that a compaction found changed, for the next pull to read.
    changed: Vec<u64>,
    /// The files of records at the last pull or look, unless the folder was away.
    last_listed: Option<BTreeMap<String, Stamp>>,
    /// Why a file could not be read in the last pull. It is tried again in each.
    pub unreadable: Option<SyncError>,
}

impl SharedFolder {
    pub fn open(path: PathBuf, marker: Option<String>, index: Option<PathBuf>) -> Self {
        Self {
            path,
            marker,
            index: Index::load(index),
            changed: Vec::new(),
            last_listed: None,
            unreadable: None,
        }
    }

    /// The records that first appear in files after the position `cursor`.
    pub fn pull(&mut self, cursor: Option<u64>) -> Result<Page, SyncError> {
        let listed = self.list()?.record_files;
        self.last_listed = Some(listed.clone());
        let changed = mem::take(&mut self.changed);
        self.index.retain(|file| file.is_in(&listed) && !changed.contains(&file.position));
        let mut page = Page { records: Vec::new(), cursor: cursor.unwrap_or(0), tally: None };
        self.index.skip_to(page.cursor);
        self.unreadable = None;

        while let Some(file) = self.index.first_after(page.cursor).cloned() {
            if is_full(&page) {
                return Ok(page);
            }
            let adds_records =
                file.ids.iter().any(|id| self.index.position_of(*id) == Some(file.position));
            match if adds_records { self.read_again(&file) } else { Some(Vec::new()) } {
                Some(records) => self.extend(&mut page, file.position, records),
                // It is read as a new file below.
                None => self.index.retain(|other| other.position != file.position),
            }
        }

        let known: HashSet<_> = self.index.files().map(|file| file.name.clone()).collect();
        for (name, stamp) in listed.into_iter().filter(|(name, _)| !known.contains(name)) {
            if is_full(&page) {
                return Ok(page);
            }
            let path = self.path.join(&name);
            match unless_missing(RecordFile::read(&path)) {
                Ok(Some(file)) => {
                    let position = self.index.add(name, stamp, &file);
                    self.extend(&mut page, position, file.records);
                }
                Ok(None) => {}
                Err(error) => self.unreadable = Some(unusable(&path)(error)),
            }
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

    /// Whether the folder has come back, gone, or got other files since the last pull or look.
    /// This device's own changes do not count.
    pub fn look_for_change(&mut self) -> bool {
        let before = self.last_listed.take();
        self.last_listed = self.list().ok().map(|listing| listing.record_files);
        match (&before, &self.last_listed) {
            // A file that cannot be read is never indexed, and must not start a sync at each look.
            (Some(before), Some(now)) => before != now && !self.is_indexed(now),
            (before, now) => before.is_some() != now.is_some(),
        }
    }

    /// Fails if the folder is missing, or is not the one that was chosen.
    pub fn list(&mut self) -> Result<Listing, SyncError> {
        let listing = Listing::of(&self.path).inspect_err(|_| self.last_listed = None)?;
        if self.marker.as_ref().is_some_and(|marker| !listing.markers.contains(marker)) {
            self.last_listed = None;
            return Err(SyncError::FolderUnmarked(self.path.clone()));
        }
        Ok(listing)
    }

    fn is_indexed(&self, listed: &BTreeMap<String, Stamp>) -> bool {
        self.index.files().count() == listed.len()
            && self.index.files().all(|file| file.is_in(listed))
    }

    /// A compaction that fails loses nothing, and is tried again after the next push.
    fn compact(&mut self) {
        let Compaction { mut remove, merge } = Compaction::plan(self.index.files());
        remove.retain(|file| unless_missing(fs::remove_file(self.path.join(&file.name))).is_ok());
        self.index.retain(|file| remove.iter().all(|removed| removed.position != file.position));
        let mut records = Vec::new();
        for file in merge {
            match self.read_again(&file) {
                Some(read) => records.extend(read),
                None => self.changed.push(file.position),
            }
        }
        self.write(records).ok();
    }

    /// Returns the new file's stamp, or `None` if there are no records.
    fn write(&mut self, mut records: Vec<Record>) -> io::Result<Option<Stamp>> {
        let mut seen = HashSet::new();
        records.retain(|record| seen.insert(record.id));
        if records.is_empty() {
            return Ok(None);
        }
        let name = names::new_record_file();
        let path = self.path.join(&name);
        let file = RecordFile::write(&path, records)?;
        let stamp = Stamp::of(&fs::metadata(path)?);
        self.index.add(name, stamp, &file);
        Ok(Some(stamp))
    }

    /// `None` if the file is no longer as the index says.
    fn read_again(&self, file: &IndexedFile) -> Option<Vec<Record>> {
        let contents = RecordFile::read(&self.path.join(&file.name)).ok()?;
        (contents.ids() == file.ids).then_some(contents.records)
    }

    /// Adds those records of the file at `position` that no earlier file has.
    fn extend(&self, page: &mut Page, position: u64, records: Vec<Record>) {
        let is_first = |record: &Record| self.index.position_of(record.id) == Some(position);
        page.records.extend(records.into_iter().filter(is_first));
        page.cursor = position;
    }
}

fn is_full(page: &Page) -> bool {
    page.records.iter().map(Record::size).sum::<usize>() >= FILE_BYTES / 2
}
