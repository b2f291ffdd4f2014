//! The best-first search that decides a position.

use std::iter;

use hashbrown::{HashTable, hash_table::Entry};

use super::{
    budget::{Budget, Stopped},
    layers::Layers,
    priority::{LayerCosts, StepRanker},
    queue::Queue,
    state::State,
    step_weights::StepWeights,
    steps::{Place, Step},
    visits::Visits,
};
use crate::card_set::CardSet;

/// Room for this many states is enough for most deals.
const FIRST_STATES: usize = 224;
/// What a state takes, with its share of the hash table while that grows.
const STATE_BYTES: usize = size_of::<(State, Option<Edge>)>() + 18;

/// A step from the state with this index.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    step: Step,
}

/// Stands for all the steps of a state that split a run. They seldom help, so they are ranked
/// only once this comes out of the queue.
const SPLITS: Step = Step::new(CardSet::EMPTY, 0, Place::CELL, Place::CELL);

/// The steps of a win, or `None` once every state that `start` leads to has been tried.
pub fn decide(
    start: &State,
    layers: &Layers,
    weights: &StepWeights,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>, Stopped> {
    let costs = LayerCosts::new(layers, weights);
    let mut reached = Reached::new();
    let mut queue = Queue::new(StepRanker::new(&costs, start).cost);
    let mut visits = Visits::new();
    let (mut state, mut edge, mut just_moved) = (*start, None, CardSet::EMPTY);
    while !state.is_won() {
        if let Some(from) = reached.add(&state, edge) {
            budget.spend(reached.states.len() * STATE_BYTES + queue.bytes())?;
            let mut ranker = StepRanker::new(&costs, &state);
            ranker.cost += visits.cost(&state, ranker.buried, weights);
            visits.count(&state, ranker.buried);
            ranker.rank_steps(just_moved, |cost, step| queue.push(cost, Edge { from, step }));
            queue.push(ranker.cost_of_splits(), Edge { from, step: SPLITS });
        }
        let (parent, next) = loop {
            let Some(next @ Edge { from, step }) = queue.pop() else { return Ok(None) };
            let parent = &reached.states[from as usize].0;
            if step != SPLITS {
                break (parent, next);
            }
            budget.extra+=1; let mut ranker = StepRanker::new(&costs, parent);
            ranker.cost += visits.cost(parent, ranker.buried, weights);
            ranker.rank_splits(|cost, step| queue.push(cost, Edge { from, step }));
        };
        budget.pops+=1; state = parent.after(next.step, layers);
        edge = Some(next);
        // Wherever one card could go next, it could have gone at once.
        let is_plain = state.up == parent.up && next.step.count == 1;
        just_moved = if is_plain { next.step.card() } else { CardSet::EMPTY };
    }
    Ok(Some(reached.steps_to(edge)))
}

/// The states reached so far, each with the edge that first led to it. They are kept whole, so
/// that a proof of loss does not rest on a hash.
struct Reached {
    states: Vec<(State, Option<Edge>)>,
    indices: HashTable<u32>,
}

impl Reached {
    fn new() -> Self {
        let states = Vec::with_capacity(FIRST_STATES);
        Self { states, indices: HashTable::with_capacity(FIRST_STATES) }
    }

    /// Adds `state` and gives its index, unless it is there already.
    #[inline]
    fn add(&mut self, state: &State, edge: Option<Edge>) -> Option<u32> {
        let at = |&index: &u32| &self.states[index as usize].0;
        let entry =
            self.indices.entry(state.hash(), |old| at(old).is_same(state), |old| at(old).hash());
        let Entry::Vacant(entry) = entry else { return None };
        let index = self.states.len() as u32;
        entry.insert(index);
        self.states.push((*state, edge));
        Some(index)
    }

    fn steps_to(&self, last: Option<Edge>) -> Vec<Step> {
        let mut steps = Vec::with_capacity(128);
        let edges = iter::successors(last, |edge| self.states[edge.from as usize].1);
        steps.extend(edges.map(|edge| edge.step));
        steps.reverse();
        steps
    }
}
