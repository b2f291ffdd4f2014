//! A beam search: the best few states after each number of moves.
//!
//! Every win sends the same cards up, so only moves to a column or a cell count.

use std::mem;

use hashbrown::{HashTable, hash_table::Entry};

use super::{evaluation::Evaluator, state::State, steps::Step};
use crate::solver::{card_set::CardSet, path_tree::PathTree};

/// What a hash takes at most, which is while its table grows.
const BYTES_PER_HASH: usize = 31;

/// A state in the beam.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub state: State,
    /// Its evaluation, plus its `strain`. A win costs the least of all.
    pub cost: i32,
    /// What the cells in use have cost on the way here.
    strain: i32,
    /// Decides between equal costs, so that no result depends on how the library sorts.
    serial: u32,
    /// The way here, but for the last step.
    path: Option<usize>,
    last_step: Option<Step>,
}

/// The search, at some depth.
pub struct Beam<'a> {
    evaluator: &'a Evaluator<'a>,
    width: usize,
    /// The best first.
    candidates: Vec<Candidate>,
    next: Vec<Candidate>,
    /// A cost that is known to be too high for the next depth.
    cutoff: i32,
    serial: u32,
    /// Hashes of the states met. A collision only loses a candidate.
    seen: HashTable<u64>,
    paths: PathTree<Step>,
}

impl<'a> Beam<'a> {
    /// A beam of `start`, and of what sending up its playable cards leads to.
    pub fn new(start: &State, evaluator: &'a Evaluator, width: usize) -> Self {
        let mut beam = Self {
            evaluator,
            width,
            candidates: Vec::with_capacity(2 * width),
            next: Vec::with_capacity(2 * width),
            cutoff: i32::MAX,
            serial: 0,
            seen: HashTable::with_capacity(16 * width),
            paths: PathTree::new(),
        };
        beam.offer(start, 0, (None, None), CardSet::EMPTY);
        beam.finish_depth();
        beam
    }

    /// The candidates at this depth, the best first.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        let candidates = 4 * self.width * size_of::<Candidate>();
        candidates + self.seen.len() * BYTES_PER_HASH + self.paths.bytes()
    }

    /// The steps that lead to a candidate of this depth or an earlier one.
    pub fn steps_to(&self, candidate: &Candidate) -> Vec<Step> {
        let mut steps = self.paths.path_to(candidate.path);
        steps.extend(candidate.last_step);
        steps
    }

    /// Goes one move deeper, to states for which `is_wanted` holds.
    pub fn advance(&mut self, is_wanted: impl Fn(&State) -> bool) {
        let parents = mem::take(&mut self.candidates);
        for parent in &parents {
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
        self.finish_depth();
    }

    /// Offers `state`, and each state that sending up cards other than `declined` leads to.
    fn offer(
        &mut self,
        state: &State,
        strain: i32,
        (path, last_step): (Option<usize>, Option<Step>),
        mut declined: CardSet,
    ) {
        let cost =
            if state.is_won() { i32::MIN / 2 } else { self.evaluator.evaluate(state) } + strain;
        if cost < self.cutoff {
            if !self.is_new(state) {
                return;
            }
            self.serial += 1;
            let serial = self.serial;
            self.next.push(Candidate { state: *state, cost, strain, serial, path, last_step });
            if self.next.len() >= 2 * self.width {
                self.drop_worst();
            }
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

    fn extend_path(&mut self, path: Option<usize>, step: Option<Step>) -> Option<usize> {
        step.map_or(path, |step| self.paths.extend(path, step))
    }

    fn is_new(&mut self, state: &State) -> bool {
        let hash = state.hash();
        let entry = self.seen.entry(hash, |&old| old == hash, |&old| old);
        let Entry::Vacant(entry) = entry else { return false };
        entry.insert(hash);
        true
    }

    fn drop_worst(&mut self) {
        if self.next.len() > self.width {
            self.cutoff = self.next.select_nth_unstable_by_key(self.width, Candidate::rank).1.cost;
            self.next.truncate(self.width);
        }
    }

    fn finish_depth(&mut self) {
        self.drop_worst();
        self.next.sort_unstable_by_key(Candidate::rank);
        mem::swap(&mut self.candidates, &mut self.next);
        self.next.clear();
        self.cutoff = i32::MAX;
    }
}

impl Candidate {
    fn rank(&self) -> i64 {
        i64::from(self.cost) << 32 | i64::from(self.serial)
    }
}
