//! Visits every position that can be reached, which is the only proof of a loss.

use std::{cmp::Reverse, collections::BinaryHeap};

use hashbrown::{HashTable, hash_table::Entry};

use super::{
    evaluation::{Evaluation, Purpose},
    model::{Effect, Model, State, Step},
    runs::{Runs, mix},
    steps::Steps,
    weights::Weights,
};
use crate::{
    budget::{Budget, Stopped},
    spider::Board,
};

/// The memory for one position, with its entries in the table and the queue, as those grow.
pub const BYTES_PER_POSITION: usize = 96;
/// How many steps take about as long as one node of a beam.
const STEPS_PER_NODE: usize = 6;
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
    Found(Vec<Step>),
    /// Every position was visited, and none is the goal.
    Impossible,
    /// There are more positions than were allowed.
    TooMany,
}

struct Visit {
    state: State,
    /// The index of the visit that `step` was made from.
    parent: u32,
    step: Step,
}

/// Looks for `goal` from `board`, best first, among at most `most_positions`.
pub fn search(
    board: &Board,
    goal: Goal,
    most_positions: usize,
    budget: &mut Budget,
) -> Result<Outcome, Stopped> {
    let (mut model, state) = Model::of(board, Runs::with_exact_ids(Weights::WINNING));
    let mut visits = vec![Visit { state, parent: 0, step: Step::DEAL }];
    let mut known = HashTable::new();
    is_new(&mut known, &visits[..0], &state);
    let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
    let (mut steps, mut steps_made) = (Vec::new(), 0_usize);
    while let Some(Reverse((_, parent, moves))) = queue.pop() {
        let before = visits[parent as usize].state;
        steps.extend(before.can_deal().then_some(Step::DEAL));
        Steps::All.for_each(&model, &before, |step| steps.push(step));
        for step in steps.drain(..) {
            if steps_made.is_multiple_of(STEPS_PER_NODE) {
                budget.spend(0)?;
            }
            steps_made += 1;
            let mut state = before;
            let effect = model.play(&mut state, step);
            if state.is_won() || goal == Goal::Progress && effect != Effect::Nothing {
                return Ok(Outcome::Found([steps_to(&visits, parent), vec![step]].concat()));
            }
            if is_new(&mut known, &visits, &state) {
                // Progress is wanted by the fewest steps, whatever the unseen cards are.
                let score = if goal == Goal::Win { score(&model, &state, moves + 1) } else { 0 };
                queue.push(Reverse((score, visits.len() as u32, moves + 1)));
                visits.push(Visit { state, parent, step });
            }
        }
        let bytes = visits.len() * BYTES_PER_POSITION + model.runs.bytes();
        if visits.len() > most_positions || bytes > budget.bytes() {
            return Ok(Outcome::TooMany);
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
    let is_same = |index: &u32| canonical(state_at(index)) == canonical(state);
    match known.entry(hash(state), is_same, |index| hash(state_at(index))) {
        Entry::Occupied(_) => false,
        Entry::Vacant(entry) => {
            entry.insert(visits.len() as u32);
            true
        }
    }
}

/// The one state that stands for all with the same future: with no stock, columns have no order.
fn canonical(state: &State) -> State {
    let mut state = *state;
    if state.rows_left == 0 {
        state.columns.sort_unstable();
    }
    state
}

/// A hash that is the same for states with the same canonical one.
fn hash(state: &State) -> u64 {
    let rows = u64::from(state.rows_left);
    let columns = (0..).zip(state.columns).map(|(at, run)| mix(run.code() << 8 | (at * rows)));
    columns.fold(rows, u64::wrapping_add)
}

fn steps_to(visits: &[Visit], end: u32) -> Vec<Step> {
    let back = std::iter::successors(Some(end), |&at| Some(visits[at as usize].parent));
    let mut steps: Vec<_> =
        back.take_while(|&at| at != 0).map(|at| visits[at as usize].step).collect();
    steps.reverse();
    steps
}
