//! What the search has learnt about positions. Forgetting costs time, never correctness.

use super::{
    position::Position,
    talon::{ROW, WHOLE_ROW},
};

const FIRST_BUCKETS: usize = 64;
const RECYCLE_BITS: u32 = 5;
/// Marks an entry as in use.
const USED: u64 = 1 << 63;
/// In a finding: the position is lost, unless the next stock card is one that the finding lacks.
pub const LOST: u64 = 1 << 63;
/// In a finding: the position was won with some reach.
pub const WON: u64 = 1 << 62;

#[derive(Clone, Copy, Default)]
struct Entry {
    name: u64,
    finding: u64,
}

/// Newest first, in one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

/// A hash table that starts small, so that easy deals stay cheap.
pub struct Memory {
    buckets: Vec<Bucket>,
    entries: usize,
    max_bytes: usize,
}

impl Memory {
    pub fn new(max_bytes: usize) -> Self {
        let buckets = (max_bytes / size_of::<Bucket>()).clamp(1, FIRST_BUCKETS);
        Self { buckets: vec![Bucket::default(); buckets], entries: 0, max_bytes }
    }

    /// The picks known to lose from `position`, with the marks [`LOST`] and [`WON`].
    pub fn recall(&self, position: &Position) -> u64 {
        let name = name_of(position);
        let mut known = 0;
        for entry in &self.buckets[self.bucket_of(name)].0 {
            if entry.name == name {
                known |= entry.finding;
            } else if entry.name > name && (entry.name ^ name) >> RECYCLE_BITS == 0 {
                // What loses with more recycles loses here too, even without spending one.
                known |= entry.finding & !WON | entry.finding >> ROW & WHOLE_ROW;
            }
        }
        known | (known & WHOLE_ROW) << ROW
    }

    pub fn record(&mut self, position: &Position, finding: u64) {
        // The old table and the one of twice its size exist together for a moment.
        let bytes = size_of_val(self.buckets.as_slice());
        if self.entries > 2 * self.buckets.len() && 3 * bytes <= self.max_bytes {
            let larger = vec![Bucket::default(); 2 * self.buckets.len()];
            self.entries = 0;
            for bucket in std::mem::replace(&mut self.buckets, larger) {
                let used = bucket.0.into_iter().rev().filter(|entry| entry.name != 0);
                used.for_each(|entry| self.insert(entry));
            }
        }
        self.insert(Entry { name: name_of(position), finding });
    }

    fn insert(&mut self, new: Entry) {
        let at = self.bucket_of(new.name);
        let bucket = &mut self.buckets[at].0;
        if let Some(entry) = bucket.iter_mut().find(|entry| entry.name == new.name) {
            entry.finding |= new.finding;
        } else {
            *bucket = [new, bucket[0], bucket[1], bucket[2]];
            self.entries += 1;
        }
    }

    fn bucket_of(&self, name: u64) -> usize {
        let key = name >> RECYCLE_BITS;
        let hash = (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }
}

fn name_of(position: &Position) -> u64 {
    USED | position.key() << RECYCLE_BITS | u64::from(position.talon.recycles)
}
