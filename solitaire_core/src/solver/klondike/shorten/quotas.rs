//! Keeps a beam varied. Similar candidates rank alike, and tend to turn out costly together.

use std::collections::HashMap;

use crate::solver::klondike::state::State;

/// The beam's width, divided by this, is the quota of candidates with the same state.
const WIDTH_PER_SAME_STATE: usize = 1024;
/// The same for candidates that have moved the same bases.
const WIDTH_PER_SAME_BASES: usize = 32;
/// Even a narrow beam has room for this many similar candidates.
const SMALLEST_QUOTA: usize = 2;

/// Counts the similar members of a beam.
pub struct Quotas {
    width: usize,
    by_state: HashMap<u64, usize>,
    by_bases: HashMap<u16, usize>,
}

impl Quotas {
    pub fn new(width: usize) -> Self {
        Self { width, by_state: HashMap::with_capacity(width), by_bases: HashMap::new() }
    }

    pub fn has_room_for(&self, state: &State) -> bool {
        let is_under = |count: Option<&usize>, width_per_place: usize| {
            count.is_none_or(|&count| count < SMALLEST_QUOTA.max(self.width / width_per_place))
        };
        is_under(self.by_bases.get(&state.bases_moved), WIDTH_PER_SAME_BASES)
            && is_under(self.by_state.get(&state.key()), WIDTH_PER_SAME_STATE)
    }

    pub fn add(&mut self, state: &State) {
        *self.by_state.entry(state.key()).or_default() += 1;
        *self.by_bases.entry(state.bases_moved).or_default() += 1;
    }
}
