//! How a beam search chooses its next layer.
//!
//! Each game makes and scores its own candidates. Neither type here lets a tie be decided by how the
//! standard library sorts, so a beam finds the same line on every machine.

use std::{cmp::Ordering, iter, mem};

/// Candidates that are small, and are made into positions only if their turn comes. This suits a beam
/// that refuses many of them. The least is the best, and no two may be equal.
pub struct Candidates<T> {
    width: usize,
    offered: Vec<T>,
}

impl<T: Ord + Copy> Candidates<T> {
    /// The candidates for a layer of about `width` positions.
    pub fn new(width: usize) -> Self {
        Self { width, offered: Vec::new() }
    }

    pub fn offer(&mut self, candidate: T) {
        self.offered.push(candidate);
    }

    pub fn clear(&mut self) {
        self.offered.clear();
    }

    pub fn bytes(&self) -> usize {
        self.offered.capacity() * size_of::<T>()
    }

    /// The candidates, the best first. They are sorted a part at a time, as most are never reached.
    pub fn best_first(&mut self) -> impl Iterator<Item = T> {
        let (part, mut rest) = (2 * self.width, &mut self.offered[..]);
        let parts = iter::from_fn(move || {
            let best;
            (best, rest) = split_off_best(mem::take(&mut rest), part);
            best.sort_unstable();
            (!best.is_empty()).then_some(&*best)
        });
        parts.flatten().copied()
    }
}

/// The cheapest positions that were offered, up to a width. This suits a beam that makes each
/// position in order to score it. Of two that cost the same, the earlier is kept.
pub struct Shortlist<T> {
    width: usize,
    kept: Vec<Ranked<T>>,
    /// A cost that is known to be too high.
    cutoff: i32,
    serial: u32,
}

/// A member of a [`Shortlist`].
#[derive(Clone, Copy)]
pub struct Ranked<T> {
    pub item: T,
    pub cost: i32,
    serial: u32,
}

impl<T> Shortlist<T> {
    pub fn new(width: usize) -> Self {
        Self { width, kept: Vec::with_capacity(2 * width), cutoff: i32::MAX, serial: 0 }
    }

    /// Whether something of this cost may still be among the best.
    pub fn has_room_for(&self, cost: i32) -> bool {
        cost < self.cutoff
    }

    #[inline]
    pub fn offer(&mut self, cost: i32, item: T) {
        if self.has_room_for(cost) {
            self.serial += 1;
            self.kept.push(Ranked { item, cost, serial: self.serial });
            if self.kept.len() >= 2 * self.width {
                self.drop_worst();
            }
        }
    }

    /// Replaces `layer` with the best, in order, and starts a new list.
    pub fn finish(&mut self, layer: &mut Vec<Ranked<T>>) {
        self.drop_worst();
        self.kept.sort_unstable();
        mem::swap(layer, &mut self.kept);
        self.kept.clear();
        (self.cutoff, self.serial) = (i32::MAX, 0);
    }

    fn drop_worst(&mut self) {
        if let (_, [best_dropped, ..]) = split_off_best(&mut self.kept, self.width) {
            self.cutoff = best_dropped.cost;
            self.kept.truncate(self.width);
        }
    }
}

/// The `count` least of `items` in any order, and the others with their least first.
fn split_off_best<T: Ord>(items: &mut [T], count: usize) -> (&mut [T], &mut [T]) {
    if count < items.len() {
        items.select_nth_unstable(count);
    }
    items.split_at_mut(count.min(items.len()))
}

impl<T> Ord for Ranked<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |it: &Self| i64::from(it.cost) << 32 | i64::from(it.serial);
        rank(self).cmp(&rank(other))
    }
}

impl<T> PartialOrd for Ranked<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> PartialEq for Ranked<T> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<T> Eq for Ranked<T> {}
