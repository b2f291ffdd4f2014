//! Which files to merge and which to remove, so that a folder never holds many.
//!
//! Whole files have one order on all devices: by their number of records, then by name. A file is
//! removed only if each of its records is in a greater one. So the greatest file that has a record
//! is never removed, whatever each device has seen and however many compact at once.
//!
//! Files that have just been merged stay until the next compaction, which gives the merged file
//! time to reach the other devices before their removal does.

use std::{cmp::Reverse, collections::HashSet};

use super::{indexed_file::IndexedFile, record_file::FILE_BYTES};

/// This many small files that are needed start a compaction.
const MAX_SMALL_FILES: usize = 16;
/// So do this many files that are not needed.
const MAX_REDUNDANT_FILES: usize = 32;
/// A file of this size or more is never merged.
const LARGE_BYTES: u64 = FILE_BYTES as u64 / 2;

/// The files to remove and to merge, which are none until a compaction is due.
#[derive(Default)]
pub struct Compaction {
    pub remove: Vec<IndexedFile>,
    pub merge: Vec<IndexedFile>,
}

impl Compaction {
    pub fn plan<'a>(files: impl Iterator<Item = &'a IndexedFile>) -> Self {
        let mut whole: Vec<_> = files.filter(|file| file.is_whole).collect();
        whole.sort_by_key(|file| Reverse((file.ids.len(), &file.name)));
        let (mut seen, mut redundant, mut small) = (HashSet::new(), Vec::new(), Vec::new());
        for file in whole {
            let before = seen.len();
            seen.extend(file.ids.iter().copied());
            if seen.len() == before {
                redundant.push(file);
            } else if file.stamp.bytes < LARGE_BYTES {
                small.push(file);
            }
        }
        let merge = match small.len() {
            MAX_SMALL_FILES.. => smallest(small),
            _ if redundant.len() >= MAX_REDUNDANT_FILES => Vec::new(),
            _ => return Self::default(),
        };
        Self { remove: redundant.into_iter().cloned().collect(), merge }
    }
}

/// The smallest files that fit in one. A file that outweighs all smaller ones together is left
/// out, so that a record is rewritten only a few times in its life.
fn smallest(mut files: Vec<&IndexedFile>) -> Vec<IndexedFile> {
    files.sort_by_key(|file| file.stamp.bytes);
    let (mut chosen, mut bytes) = (Vec::new(), 0);
    for file in files {
        let outweighs = file.stamp.bytes > bytes && chosen.len() >= MAX_SMALL_FILES / 2;
        bytes += file.stamp.bytes;
        if outweighs || bytes > FILE_BYTES as u64 {
            break;
        }
        chosen.push(file.clone());
    }
    chosen
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use rand::prelude::*;
    use uuid::Uuid;

    use super::{
        super::{label::Origin, listing::Stamp},
        *,
    };

    fn file(random: &mut StdRng, mut ids: Vec<Uuid>) -> IndexedFile {
        ids.sort();
        ids.dedup();
        let stamp = Stamp { bytes: 800 * ids.len() as u64, modified: Duration::ZERO };
        let name = random.random::<u64>().to_string();
        let origin = Origin::Unlabelled(None);
        IndexedFile { position: 0, name, stamp, is_whole: true, origin, ids, is_own: true }
    }

    /// Each device plans from the part of the files that has reached it, and then all act.
    fn compact_at_once(
        files: &mut Vec<IndexedFile>,
        devices: usize,
        seen: f64,
        random: &mut StdRng,
    ) {
        let plans: Vec<_> = (0..devices)
            .map(|_| Compaction::plan(files.iter().filter(|_| random.random_bool(seen))))
            .collect();
        for plan in plans {
            files.retain(|file| plan.remove.iter().all(|removed| removed.name != file.name));
            let merged: Vec<_> = plan.merge.into_iter().flat_map(|file| file.ids).collect();
            if !merged.is_empty() {
                files.push(file(random, merged));
            }
        }
    }

    #[test]
    fn devices_that_compact_at_once_from_different_views_lose_nothing() {
        let (mut random, mut files) = (StdRng::seed_from_u64(1), Vec::new());
        for count in 1..=500 {
            files.push(file(&mut random, vec![Uuid::from_u128(count)]));
            compact_at_once(&mut files, 3, 0.8, &mut random);
            let held: HashSet<_> = files.iter().flat_map(|file| &file.ids).collect();
            assert_eq!(held.len() as u128, count);
        }
    }

    #[test]
    fn years_of_play_leave_few_files() {
        let (mut random, mut files) = (StdRng::seed_from_u64(1), Vec::new());
        for sync in 0..1000 {
            files
                .push(file(&mut random, (0..10).map(|n| Uuid::from_u128(10 * sync + n)).collect()));
            compact_at_once(&mut files, 1, 1.0, &mut random);
            assert!(files.len() <= 40, "{} files after {sync} syncs", files.len());
        }
    }
}
