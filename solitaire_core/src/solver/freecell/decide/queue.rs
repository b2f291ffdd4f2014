//! A priority queue for small whole costs.

use std::mem;

const WORDS: usize = 32;
const BUCKETS: usize = WORDS * 64;
/// Costs that differ only in this many bits share a bucket.
const COARSENESS: u32 = 2;
/// The bucket of the first cost. Most later ones are lower.
const FIRST_BUCKET: i32 = BUCKETS as i32 * 3 / 4;

/// A bucket queue: the lowest cost comes out first, and of equal costs the newest.
pub struct Queue<T> {
    /// Each item, with the number of the next in its bucket. Numbers count from 1.
    entries: Vec<(T, u32)>,
    /// The number of the first entry that can be used again. Each names the next.
    unused: u32,
    newest: [u32; BUCKETS],
    /// A bit for each bucket in use.
    used: [u64; WORDS],
    /// No word of `used` before this one has a bit set.
    first_word: usize,
    first_cost: i32,
}

impl<T: Copy> Queue<T> {
    pub fn new(first_cost: i32) -> Self {
        let entries = Vec::with_capacity(1024);
        Self {
            entries,
            unused: 0,
            newest: [0; BUCKETS],
            used: [0; WORDS],
            first_word: WORDS,
            first_cost,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, cost: i32, item: T) {
        let bucket = FIRST_BUCKET + ((cost - self.first_cost) >> COARSENESS);
        let bucket = bucket.clamp(0, BUCKETS as i32 - 1) as usize;
        let entry = (item, self.newest[bucket]);
        self.newest[bucket] = match self.entries.get_mut((self.unused as usize).wrapping_sub(1)) {
            Some(unused) => mem::replace(&mut self.unused, mem::replace(unused, entry).1),
            None => {
                self.entries.push(entry);
                self.entries.len() as u32
            }
        };
        self.used[bucket / 64] |= 1 << (bucket % 64);
        self.first_word = self.first_word.min(bucket / 64);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        while *self.used.get(self.first_word)? == 0 {
            self.first_word += 1;
        }
        let word = &mut self.used[self.first_word];
        let bit = word.trailing_zeros() as usize;
        let newest = &mut self.newest[self.first_word * 64 + bit];
        let (item, link) = &mut self.entries[*newest as usize - 1];
        let next = mem::replace(link, self.unused);
        self.unused = mem::replace(newest, next);
        *word ^= u64::from(next == 0) << bit;
        Some(*item)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.entries.as_slice())
    }
}
