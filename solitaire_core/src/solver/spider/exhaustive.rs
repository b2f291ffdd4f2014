//! Visits every position that can be reached, to prove a loss or to find a narrow win.

use std::{cmp::Reverse, collections::BinaryHeap};

use hashbrown::{HashTable, hash_table::Entry};

use super::{
    evaluation::{Evaluation, Purpose},
    hash::mix,
    model::{Effect, Model, SpiderStep, State},
    relaxed::RelaxedGame,
    runs::Runs,
    steps::StepFilter,
    weights::Weights,
};
use crate::{
    rules::Position,
    solver::{
        budget::{Budget, Stopped},
        path_tree::trace_path,
    },
};

/// The memory for one position, with its entries in the hash table and the queue, as those grow.
const BYTES_PER_POSITION: usize = 96;
/// How many steps take about as long as one node of a beam.
const STEPS_PER_NODE: usize = 2;
/// What a row in the stock adds to a score, so that the search does not put off dealing for ever.
const ROW_COST: i32 = 2_000;

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Win,
    /// Any step that cannot be taken back.
    Progress,
}

/// What came of a search.
pub enum Outcome {
    Found(Vec<SpiderStep>),
    /// Every position was visited, and none is the goal.
    Impossible,
    /// It needs more nodes than it was allowed.
    OutOfNodes,
    OutOfMemory,
}

struct Visit {
    state: State,
    /// The index of the visit that `step` was made from.
    parent: u32,
    step: SpiderStep,
    is_progress: bool,
}

/// Looks for `goal` from `position`, best first, in about `most_nodes`.
pub fn search(
    position: &Position,
    goal: Goal,
    most_nodes: u64,
    budget: &mut Budget,
) -> Result<Outcome, Stopped> {
    let (mut model, state) = Model::of(position, Runs::with_exact_ids(Weights::WINNING));
    if state.rows_left == 0 && RelaxedGame::is_dead_end(&mut model.runs, &state) {
        return Ok(Outcome::Impossible);
    }
    let last_node = budget.nodes + most_nodes;
    let mut relaxed = RelaxedGame::default();
    let mut visits = vec![Visit { state, parent: 0, step: SpiderStep::DEAL, is_progress: true }];
    let mut known = HashTable::new();
    is_new(&mut known, &visits[..0], &state);
    let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
    let (mut steps, mut steps_made) = (Vec::new(), 0_usize);
    while let Some(Reverse((_, parent, moves))) = queue.pop() {
        let Visit { state: before, is_progress, .. } = visits[parent as usize];
        if budget.nodes > last_node {
            return Ok(Outcome::OutOfNodes);
        }
        // Only progress changes the verdict of the easier game.
        let must_ask = goal == Goal::Win && is_progress && before.rows_left == 0;
        if must_ask && !relaxed.can_win(&mut model.runs, &before, budget)? {
            continue;
        }
        steps.extend(before.can_deal().then_some(SpiderStep::DEAL));
        StepFilter::All.for_each(&model, &before, |step| steps.push(step));
        for step in steps.drain(..) {
            if steps_made.is_multiple_of(STEPS_PER_NODE) {
                budget.spend(0)?;
            }
            steps_made += 1;
            let mut state = before;
            let is_progress = model.play(&mut state, step) != Effect::Nothing;
            if state.is_won() || goal == Goal::Progress && is_progress {
                let link_to = |at: u32| {
                    visits.get(at as usize).filter(|_| at != 0).map(|it| (it.parent, it.step))
                };
                return Ok(Outcome::Found(trace_path(Some((parent, step)), link_to)));
            }
            if is_new(&mut known, &visits, &state) {
                // A search for progress goes breadth first, so that unseen cards cannot steer it.
                let score = if goal == Goal::Win { score(&model, &state, moves + 1) } else { 0 };
                queue.push(Reverse((score, visits.len() as u32, moves + 1)));
                visits.push(Visit { state, parent, step, is_progress });
            }
        }
        let bytes = visits.len() * BYTES_PER_POSITION + model.runs.bytes() + relaxed.bytes();
        if bytes > budget.bytes() {
            return Ok(Outcome::OutOfMemory);
        }
    }
    Ok(Outcome::Impossible)
}

fn score(model: &Model, state: &State, moves: u32) -> i32 {
    Evaluation::new(model, state, moves).score(Purpose::Play)
        + ROW_COST * i32::from(state.rows_left)
}

/// Whether no visit has `state`. If so, it is noted as that of the next visit.
fn is_new(known: &mut HashTable<u32>, visits: &[Visit], state: &State) -> bool {
    let state_at = |&index: &u32| &visits[index as usize].state;
    let is_same = |index: &u32| has_same_future(state_at(index), state);
    match known.entry(hash(state), is_same, |index| hash(state_at(index))) {
        Entry::Occupied(_) => false,
        Entry::Vacant(entry) => {
            entry.insert(visits.len() as u32);
            true
        }
    }
}

/// Whether the states are equal, but for the order of the columns once the stock is empty.
fn has_same_future(a: &State, b: &State) -> bool {
    let sorted = |mut state: State| {
        state.columns.sort_unstable();
        state
    };
    a == b || a.rows_left == 0 && sorted(*a) == sorted(*b)
}

/// A hash that is the same for states with the same future.
fn hash(state: &State) -> u64 {
    let rows = u64::from(state.rows_left);
    let columns = (0..).zip(state.columns).map(|(at, run)| mix(run.code() << 8 | (at * rows)));
    columns.fold(rows, u64::wrapping_add)
}
