//! The states that the search has reached.

use hashbrown::{HashTable, hash_table::Entry};

use crate::solver::{
    freecell::{state::State, step::FreeCellStep},
    path_tree::trace_path,
};

/// Room for this many states is enough for most deals.
const FIRST_STATES: usize = 224;
/// What a state takes, with its share of the hash table while that grows.
const STATE_BYTES: usize = size_of::<(State, Option<Edge>)>() + 18;

/// A step from the state with this index.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub step: FreeCellStep,
}

/// The states reached so far, each with the edge that first led to it. They are kept whole, so
/// that a proof of loss does not rest on a hash.
pub struct Reached {
    states: Vec<(State, Option<Edge>)>,
    indices: HashTable<u32>,
}

impl Reached {
    pub fn new() -> Self {
        let states = Vec::with_capacity(FIRST_STATES);
        Self { states, indices: HashTable::with_capacity(FIRST_STATES) }
    }

    /// Adds `state` and gives its index, unless it is there already.
    #[inline]
    pub fn add(&mut self, state: &State, edge: Option<Edge>) -> Option<u32> {
        let at = |&index: &u32| &self.states[index as usize].0;
        let entry =
            self.indices.entry(state.hash(), |old| at(old).is_same(state), |old| at(old).hash());
        let Entry::Vacant(entry) = entry else { return None };
        let index = self.states.len() as u32;
        entry.insert(index);
        self.states.push((*state, edge));
        Some(index)
    }

    pub fn state(&self, index: u32) -> &State {
        &self.states[index as usize].0
    }

    pub fn bytes(&self) -> usize {
        self.states.len() * STATE_BYTES
    }

    /// The steps from the start, up to and including `last`.
    pub fn steps_to(&self, last: Option<Edge>) -> Vec<FreeCellStep> {
        let link = |edge: Option<Edge>| edge.map(|Edge { from, step }| (from, step));
        trace_path(link(last), |index| link(self.states[index as usize].1))
    }
}
