//! A beam search: the best few states after each number of moves.
//!
//! Every win sends the same cards up, so only moves to a column or a cell count.

use std::mem;

use hashbrown::{HashTable, hash_table::Entry};

use super::{evaluation::Evaluator, state::State, step::FreeCellStep};
use crate::solver::{
    beam::{Ranked, Shortlist},
    card_set::CardSet,
    path_tree::PathTree,
};

/// What a hash takes at most, which is while the set of them grows.
const BYTES_PER_HASH: usize = 31;

/// A state in the beam. Its cost is its evaluation plus its `strain`, and a win costs the least.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub state: State,
    /// What the cells in use have cost on the way here.
    strain: i32,
    /// The way here, but for the last step.
    path: Option<usize>,
    last_step: Option<FreeCellStep>,
}

/// The search, at some depth.
pub struct Beam<'a> {
    evaluator: &'a Evaluator<'a>,
    width: usize,
    /// The best first.
    candidates: Vec<Ranked<Candidate>>,
    next: Shortlist<Candidate>,
    /// Hashes of the states met. A collision only loses a candidate.
    seen: HashTable<u64>,
    paths: PathTree<FreeCellStep>,
}

impl<'a> Beam<'a> {
    /// A beam of `start`, and of what sending up its playable cards leads to.
    pub fn new(start: &State, evaluator: &'a Evaluator, width: usize) -> Self {
        let mut beam = Self {
            evaluator,
            width,
            candidates: Vec::with_capacity(2 * width),
            next: Shortlist::new(width),
            seen: HashTable::with_capacity(16 * width),
            paths: PathTree::new(),
        };
        beam.offer(start, 0, (None, None), CardSet::EMPTY);
        beam.next.finish(&mut beam.candidates);
        beam
    }

    /// The candidates at this depth, the best first.
    pub fn candidates(&self) -> &[Ranked<Candidate>] {
        &self.candidates
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        let candidates = 4 * self.width * size_of::<Ranked<Candidate>>();
        candidates + self.seen.len() * BYTES_PER_HASH + self.paths.bytes()
    }

    /// The steps that lead to a candidate of this depth or an earlier one.
    pub fn steps_to(&self, candidate: &Candidate) -> Vec<FreeCellStep> {
        let mut steps = self.paths.path_to(candidate.path);
        steps.extend(candidate.last_step);
        steps
    }

    /// Goes one move deeper, to states for which `is_wanted` holds.
    pub fn advance(&mut self, is_wanted: impl Fn(&State) -> bool) {
        let parents = mem::take(&mut self.candidates);
        for Ranked { item: parent, .. } in &parents {
            let (state, path) = (&parent.state, self.extend_path(parent.path, parent.last_step));
            let strain =
                parent.strain + self.evaluator.weights.strain * state.cells.len() as i32 / 4;
            // A card that could have gone up before has been tried there, in another candidate.
            let declined = state.playable();
            state.for_each_step_across(state.space(), |step| {
                let child = state.after(step, self.evaluator.layers);
                if is_wanted(&child) {
                    self.offer(&child, strain, (path, Some(step)), declined);
                }
            });
        }
        self.candidates = parents;
        self.next.finish(&mut self.candidates);
    }

    /// Offers `state`, and each state that sending up cards other than `declined` leads to.
    fn offer(
        &mut self,
        state: &State,
        strain: i32,
        (path, last_step): (Option<usize>, Option<FreeCellStep>),
        mut declined: CardSet,
    ) {
        let cost =
            if state.is_won() { i32::MIN / 2 } else { self.evaluator.evaluate(state) } + strain;
        if self.next.has_room_for(cost) {
            if !self.is_new(state) {
                return;
            }
            self.next.offer(cost, Candidate { state: *state, strain, path, last_step });
        }
        let playable = state.playable() & !declined;
        if !playable.is_empty() {
            let path = self.extend_path(path, last_step);
            for card in playable.iter() {
                let step = state.step_up(card);
                let child = state.after(step, self.evaluator.layers);
                self.offer(&child, strain, (path, Some(step)), declined);
                declined |= card;
            }
        }
    }

    fn extend_path(&mut self, path: Option<usize>, step: Option<FreeCellStep>) -> Option<usize> {
        step.map_or(path, |step| self.paths.extend(path, step))
    }

    fn is_new(&mut self, state: &State) -> bool {
        let hash = state.hash();
        let entry = self.seen.entry(hash, |&old| old == hash, |&old| old);
        let Entry::Vacant(entry) = entry else { return false };
        entry.insert(hash);
        true
    }
}
