//! What the search has learnt about positions. Forgetting costs time, never correctness.

use super::{
    position::Position,
    talon::{ROW, WHOLE_ROW},
};

const FIRST_BUCKETS: usize = 64;
const RECYCLE_BITS: u32 = 5;
/// Marks an entry as in use.
const USED: u64 = 1 << 63;
/// Stands among picks for winning with no further stock card.
pub const NO_PICK: u64 = 1 << (2 * ROW);
/// Where an entry's finding holds the index of its winning pick, plus one.
const WIN_SHIFT: u32 = 56;
const LOSSES: u64 = (1 << WIN_SHIFT) - 1;

/// What is known of a position, by the first stock card to be played from it.
#[derive(Default)]
pub struct Known {
    /// The picks that lose.
    pub losing: u64,
    /// A pick that wins. It is noted only in relaxed games.
    pub winning: u64,
}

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

    pub fn recall(&self, position: &Position) -> Known {
        let name = name_of(position);
        let mut known = Known::default();
        for entry in &self.buckets[self.bucket_of(name)].0 {
            let losing = entry.finding & LOSSES;
            if entry.name == name {
                known.losing |= losing;
                known.winning = (1 << (entry.finding >> WIN_SHIFT)) >> 1;
            } else if entry.name > name && (entry.name ^ name) >> RECYCLE_BITS == 0 {
                // What loses with more recycles loses here too, even without spending one.
                known.losing |= losing | losing >> ROW & WHOLE_ROW;
            }
        }
        known.losing |= (known.losing & WHOLE_ROW) << ROW;
        known
    }

    /// Notes that no pick within the position's reach wins.
    pub fn record_loss(&mut self, position: &Position) {
        self.record(position, NO_PICK | position.talon.reach);
    }

    pub fn record_win(&mut self, position: &Position, pick: u64) {
        self.record(position, u64::from(pick.trailing_zeros() + 1) << WIN_SHIFT);
    }

    fn record(&mut self, position: &Position, finding: u64) {
        // The old table and the larger one exist together for a moment.
        let room = self.max_bytes / size_of::<Bucket>();
        let larger = room.saturating_sub(self.buckets.len()).min(4 * self.buckets.len());
        if self.entries > 2 * self.buckets.len() && larger > self.buckets.len() {
            self.entries = 0;
            for bucket in std::mem::replace(&mut self.buckets, vec![Bucket::default(); larger]) {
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
            let kept = if new.finding > LOSSES { LOSSES } else { !0 };
            entry.finding = entry.finding & kept | new.finding;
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
