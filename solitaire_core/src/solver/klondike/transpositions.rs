//! What the search has learnt about states. An entry that is pushed out only has to be proven again.

use super::{places::PickSet, state::State};

const FIRST_BUCKETS: usize = 64;
const RECYCLE_BITS: u32 = 5;
/// Marks an entry as in use.
const USED: u64 = 1 << 63;
/// Where an entry's finding holds the index of its winning pick, plus one.
const WIN_SHIFT: u32 = 56;
/// Where an entry's finding holds its losing picks.
const LOSSES: u64 = (1 << WIN_SHIFT) - 1;

/// What is known of a state, by the first stock card to be played from it.
#[derive(Default)]
pub struct Known {
    /// The picks that lose.
    pub losing: PickSet,
    /// A pick that wins. In the real game it is noted only while a line is shortened.
    pub winning: PickSet,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    finding: u64,
}

/// Entries with the same hash, newest first. A bucket fills one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

/// A hash table that starts small, so that easy deals stay cheap.
pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    entries: usize,
    max_bytes: usize,
}

impl TranspositionTable {
    pub fn new(max_bytes: usize) -> Self {
        let buckets = (max_bytes / size_of::<Bucket>()).clamp(1, FIRST_BUCKETS);
        Self { buckets: vec![Bucket::default(); buckets], entries: 0, max_bytes }
    }

    pub fn look_up(&self, state: &State) -> Known {
        let key = key_of(state);
        let mut known = Known::default();
        for entry in &self.buckets[self.bucket_of(key)].0 {
            let losing = PickSet::from_bits(entry.finding & LOSSES);
            if entry.key == key {
                known.losing |= losing;
                known.winning = PickSet::from_bits((1 << (entry.finding >> WIN_SHIFT)) >> 1);
            } else if entry.key > key && (entry.key ^ key) >> RECYCLE_BITS == 0 {
                // What loses with more recycles loses here too, even without spending one.
                known.losing |= losing | losing.recycling_places().free_picks();
            }
        }
        // A pick that loses when it is free loses at the cost of a recycle too.
        known.losing |= known.losing.free_places().recycling_picks();
        known
    }

    /// Notes that no pick within the state's reach wins.
    pub fn record_loss(&mut self, state: &State) {
        self.record(state, (PickSet::NO_CARD | state.talon.reach).bits());
    }

    pub fn record_win(&mut self, state: &State, pick: PickSet) {
        self.record(state, (pick.index() as u64 + 1) << WIN_SHIFT);
    }

    fn record(&mut self, state: &State, finding: u64) {
        // The old table and the larger one exist together for a moment.
        let room = self.max_bytes / size_of::<Bucket>();
        let larger = room.saturating_sub(self.buckets.len()).min(4 * self.buckets.len());
        if self.entries > 2 * self.buckets.len() && larger > self.buckets.len() {
            self.entries = 0;
            for bucket in std::mem::replace(&mut self.buckets, vec![Bucket::default(); larger]) {
                let used = bucket.0.into_iter().rev().filter(|entry| entry.key != 0);
                used.for_each(|entry| self.insert(entry));
            }
        }
        self.insert(Entry { key: key_of(state), finding });
    }

    fn insert(&mut self, new: Entry) {
        let at = self.bucket_of(new.key);
        let bucket = &mut self.buckets[at].0;
        if let Some(entry) = bucket.iter_mut().find(|entry| entry.key == new.key) {
            // A new winning pick replaces the old one, while losing picks add up.
            let kept = if new.finding > LOSSES { LOSSES } else { !0 };
            entry.finding = entry.finding & kept | new.finding;
        } else {
            *bucket = [new, bucket[0], bucket[1], bucket[2]];
            self.entries += 1;
        }
    }

    fn bucket_of(&self, key: u64) -> usize {
        // States that differ only in their recycles share a bucket, so one look-up finds them all.
        let cards = key >> RECYCLE_BITS;
        let hash = (cards ^ cards >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }
}

fn key_of(state: &State) -> u64 {
    USED | state.key() << RECYCLE_BITS | u64::from(state.talon.recycles)
}
