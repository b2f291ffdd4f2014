//! Finding the records that one copy of the folder lacks, and writing them again.
//!
//! A device cannot see that a file never reached another, nor miss a file that it never got. So
//! devices leave inventories. One that lacks what another lists says so in its own, and a device
//! that has those records writes them to a new file.

use std::{
    collections::{BTreeSet, HashSet},
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use solitaire_sync::{Record, Tally};
use uuid::Uuid;

use super::{
    indexed_file::IndexedFile,
    label::Origin,
    listing::unusable,
    names::{FileKind, id_in, new_id},
    record_file::FILE_BYTES,
    shared_folder::SharedFolder,
};
use crate::sync::error::SyncError;

/// How much of the files that seem unchanged a whole sync reads again.
const CHECKED_BYTES: u64 = 2 * FILE_BYTES as u64;
/// How long nothing must arrive before a sync in the background asks for what is missing.
const PATIENCE: Duration = Duration::from_secs(10);

/// What one device has of its history.
#[derive(Serialize, Deserialize)]
struct Inventory {
    tally: Tally,
    /// The ids of the files whose records it has in full.
    files: BTreeSet<Uuid>,
    /// One record of each file. Unlike the file, it outlasts a compaction.
    samples: BTreeSet<Uuid>,
    /// Set if it asks for the records of all other files. It is random, so that it can ask again.
    #[serde(skip_serializing_if = "Option::is_none")]
    asks: Option<Uuid>,
    /// The checksum of its file's label, so that its id changes with that.
    label: Uuid,
}

/// What a device remembers for mending.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Mending {
    /// As [`Inventory::files`].
    held: BTreeSet<Uuid>,
    /// The id of its inventory, if it has one in the folder.
    inventory: Option<Uuid>,
    /// The inventories that ask, and that it has answered.
    answered: BTreeSet<Uuid>,
    /// The position of the last file that was read again.
    checked: u64,
    /// While something is missing: what it had, since when, and its [`Inventory::asks`].
    #[serde(skip)]
    waiting: Option<(Tally, Instant, Option<Uuid>)>,
}

impl Mending {
    /// For a device that synced before there were inventories. It has mended any damage that it saw.
    pub fn from_before_inventories(folder: &SharedFolder) -> Self {
        let begun = folder.index.files().filter(|it| !matches!(it.origin, Origin::Unreadable(_)));
        Self { held: begun.map(|file| id_in(&file.name)).collect(), ..Self::default() }
    }

    /// Whether the device has every record that the file was written with.
    pub fn holds(&self, name: &str) -> bool {
        self.held.contains(&id_in(name))
    }

    /// The next files to read again, for damage that has changed neither their size nor their time.
    pub fn files_to_check(&mut self, folder: &SharedFolder) -> Vec<String> {
        let files = folder.index.files().filter(|file| file.is_in(&folder.listing.record_files));
        let (done, due): (Vec<_>, Vec<_>) = files.partition(|it| it.position <= self.checked);
        let (mut names, mut bytes) = (Vec::new(), 0);
        for file in due.into_iter().chain(done) {
            if bytes >= CHECKED_BYTES {
                break;
            }
            (self.checked, bytes) = (file.position, bytes + file.stamp.bytes);
            names.push(file.name.clone());
        }
        names
    }

    /// Writes one file of the records that each device which asks may lack.
    pub fn answer(&mut self, folder: &mut SharedFolder) -> Result<(), SyncError> {
        let mut asking = self.inventories_of_others(folder);
        asking.retain(|(_, inventory)| inventory.asks.is_some());
        self.answered.retain(|id| asking.iter().any(|(asker, _)| asker == id));
        for (id, inventory) in asking {
            // A device that has just come has only what the one that asks has been sent already.
            if !self.answered.contains(&id) && !self.held.is_empty() {
                let records = records_lacked_by(&inventory, folder);
                folder.write(records).map_err(unusable(&folder.path))?;
            }
            self.answered.insert(id);
        }
        Ok(())
    }

    /// Ends a sync by replacing this device's inventory, and fails if anything is known to be
    /// missing. If `asks_at_once`, it does not wait to see whether that is on its way.
    pub fn finish(
        &mut self,
        folder: &mut SharedFolder,
        asks_at_once: bool,
    ) -> Result<(), SyncError> {
        let (others, tally) = (self.inventories_of_others(folder), folder.index.tally());
        let whole = folder.index.own().filter(|file| file.is_whole);
        self.held.extend(whole.map(|file| id_in(&file.name)));
        // A device with exactly our records vouches for the files that we cannot read.
        let equals = others.iter().filter(|(_, other)| other.tally == tally);
        self.held.extend(equals.flat_map(|(_, other)| &other.files));
        let present: HashSet<_> = folder.listing.all_record_files().map(|it| id_in(it)).collect();
        self.held.retain(|file| present.contains(file));

        let missing = self.missing(folder, &others);
        let waiting = self.waiting.filter(|&(had, ..)| had == tally);
        let (_, since, asks) = waiting.unwrap_or((tally, Instant::now(), None));
        let is_due = asks_at_once || (asks.is_none() && since.elapsed() >= PATIENCE);
        let asks = if is_due { Some(new_id()) } else { asks }.filter(|_| missing.is_some());
        self.waiting = missing.is_some().then_some((tally, since, asks));

        let samples = folder.index.own().filter_map(|file| file.ids.last().copied()).collect();
        let (files, label) = (self.held.clone(), as_record(&folder.membership.label)?.id);
        self.leave(Inventory { tally, files, samples, asks, label }, &others, folder)?;
        missing.map_or(Ok(()), Err)
    }

    fn missing(&self, folder: &SharedFolder, others: &[(Uuid, Inventory)]) -> Option<SyncError> {
        if let Some(name) = folder.unread_files().find(|name| !self.holds(name)) {
            return Some(why_unread(name, folder));
        }
        let has_more = |other: &Inventory| {
            other.tally.count > folder.index.tally().count
                || other.samples.iter().any(|&id| folder.index.position_of(id).is_none())
        };
        let (id, _) = others.iter().find(|(_, other)| has_more(other))?;
        Some(SyncError::FolderLacksGames(folder.path.join(FileKind::Inventory.name(*id))))
    }

    /// Replaces this device's inventory. It needs none if another says all that it would.
    fn leave(
        &mut self,
        own: Inventory,
        others: &[(Uuid, Inventory)],
        folder: &mut SharedFolder,
    ) -> Result<(), SyncError> {
        let says_it_all = |(_, other): &(Uuid, Inventory)| {
            (other.tally, other.label) == (own.tally, own.label)
                && own.files.is_subset(&other.files)
        };
        let is_needed =
            own.asks.is_some() || (own.tally.count > 0 && !others.iter().any(says_it_all));
        let record = as_record(&own)?;
        let is_there = folder.notes.of(FileKind::Inventory).any(|(_, it)| it.id == record.id);
        let is_own = self.inventory == Some(record.id);
        if (is_own && is_there) || (!is_needed && self.inventory.is_none()) {
            return Ok(());
        }
        let (old, new) = (self.inventory.filter(|_| !is_own), is_needed.then_some(record));
        let id = new.as_ref().map(|record| record.id);
        folder.replace_notes(FileKind::Inventory, old.as_slice(), new)?;
        self.inventory = id;
        Ok(())
    }

    fn inventories_of_others(&self, folder: &SharedFolder) -> Vec<(Uuid, Inventory)> {
        let notes = folder.notes.of(FileKind::Inventory).filter(|(label, record)| {
            label.is_of_same_history(&folder.membership.label) && Some(record.id) != self.inventory
        });
        let read =
            |record: &Record| Some((record.id, serde_json::from_str(record.body.get()).ok()?));
        notes.filter_map(|(_, record)| read(record)).collect()
    }
}

/// The error for one of [`SharedFolder::unread_files`].
pub fn why_unread(name: &str, folder: &SharedFolder) -> SyncError {
    let failure = folder.failures.get(name).cloned();
    failure.unwrap_or_else(|| SyncError::FolderFileUnread(folder.path.join(name)))
}

fn as_record(body: &impl Serialize) -> Result<Record, SyncError> {
    Record::new(body).map_err(|error| SyncError::Local(error.to_string()))
}

/// As many records as fit in one file, from the whole files that `other` does not list.
fn records_lacked_by(other: &Inventory, folder: &mut SharedFolder) -> Vec<Record> {
    let is_listed = |file: &&IndexedFile| other.files.contains(&id_in(&file.name));
    let (listed, unlisted): (Vec<_>, Vec<_>) = folder.index.own().partition(is_listed);
    let mut had: HashSet<Uuid> = listed.iter().flat_map(|file| file.ids.iter().copied()).collect();
    let unlisted: Vec<_> = unlisted.into_iter().filter(|file| file.is_whole).cloned().collect();
    let (mut lacked, mut bytes) = (Vec::new(), 0);
    for file in unlisted {
        if file.ids.iter().all(|id| had.contains(id)) {
            continue;
        }
        for record in folder.read(&file.name).into_iter().flatten().filter(|it| had.insert(it.id)) {
            bytes += record.size();
            if bytes > FILE_BYTES {
                return lacked;
            }
            lacked.push(record);
        }
    }
    lacked
}
