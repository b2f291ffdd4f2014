//! The states that the search has reached.

use hashbrown::{HashTable, hash_table::Entry};

use super::forms::Form;
use crate::solver::{
    freecell::{state::State, step::FreeCellStep},
    path_tree::trace_path,
};

/// Room for this many states is enough for most deals.
const FIRST_STATES: usize = 224;

/// A step from the state with this index.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub step: FreeCellStep,
}

/// The states reached so far, each with the edge that first led to it.
pub struct Reached<F: Form> {
    form: F,
    /// The first state is the start, whose edge means nothing.
    states: Vec<(F::Kept, Edge)>,
    indices: HashTable<u32>,
}

impl<F: Form> Reached<F> {
    pub fn new(form: F) -> Self {
        let states = Vec::with_capacity(FIRST_STATES);
        Self { form, states, indices: HashTable::with_capacity(FIRST_STATES) }
    }

    /// Adds `state` and gives its index, unless it is there already.
    #[inline]
    pub fn add(&mut self, state: &State, edge: Edge) -> Option<u32> {
        let kept = self.form.keep(state);
        let at = |&index: &u32| &self.states[index as usize].0;
        let entry = self.indices.entry(
            F::hash(&kept),
            |old| F::is_same(at(old), &kept),
            |old| F::hash(at(old)),
        );
        let Entry::Vacant(entry) = entry else { return None };
        let index = self.states.len() as u32;
        entry.insert(index);
        self.states.push((kept, edge));
        Some(index)
    }

    pub fn state(&self, index: u32) -> State {
        self.form.restore(&self.states[index as usize].0)
    }

    pub fn bytes(&self) -> usize {
        self.states.len() * F::BYTES
    }

    /// The steps from the start, up to and including `last`.
    pub fn steps_to(&self, last: Edge) -> Vec<FreeCellStep> {
        let link = |Edge { from, step }| (from, step);
        trace_path(Some(link(last)), |index| {
            (index > 0).then(|| link(self.states[index as usize].1))
        })
    }
}
