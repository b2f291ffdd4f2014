//! Takes the detours out of a win.
//!
//! A search that has been through a million states can give a line of thousands of moves, most of
//! them to and fro. No beam wins such a position, so the line itself has to be shortened.

use std::collections::{HashMap, HashSet};

use super::{
    layers::Layers,
    state::State,
    step::{FreeCellStep, Place},
};
use crate::solver::{budget::Budget, path_tree::PathTree};

/// How many states are looked through for each shortcut.
const STATES_PER_SHORTCUT: usize = 4000;

/// A win that goes by the shortest ways that are found from each state of the win `steps` to a much
/// later one. There is none if the search is stopped.
pub fn without_detours(
    start: &State,
    layers: &Layers,
    steps: &[FreeCellStep],
    budget: &mut Budget,
) -> Option<Vec<FreeCellStep>> {
    let places = places_in_line(start, layers, steps);
    let (mut state, mut place, mut shorter) = (*start, 0, Vec::new());
    while !state.is_won() {
        let (mut paths, mut seen) = (PathTree::new(), HashSet::from([state.hash()]));
        let (mut reached, mut furthest) = (vec![(state, None)], None);
        for index in 0..STATES_PER_SHORTCUT {
            let Some(&(before, path)) = reached.get(index) else { break };
            budget.spend(0).ok()?;
            for step in before.steps() {
                let next = before.after(step, layers);
                if seen.insert(next.hash()) {
                    reached.push((next, paths.extend(path, step)));
                    if let Some(&later) = places.get(&next.hash()).filter(|&&it| it > place) {
                        (place, furthest) = (later, reached.last().copied());
                    }
                }
            }
        }
        let (next, path) = furthest?;
        shorter.extend(paths.path_to(path));
        state = next;
    }
    Some(shorter)
}

/// How many moves of `steps` lead to each state, by its hash. A collision only spoils a shortcut.
fn places_in_line(start: &State, layers: &Layers, steps: &[FreeCellStep]) -> HashMap<u64, usize> {
    let (mut state, mut hashes) = (*start, vec![start.hash()]);
    for &step in steps {
        // Cards go to the cells one at a time, so that each state is one move from the last.
        if let Some(from) = step.from.column().filter(|_| step.to == Place::CELL) {
            let mut between = state;
            for card in state.runs[from].iter().take(usize::from(step.count) - 1) {
                if !between.up.intersects(card) {
                    between = between.after(FreeCellStep::new(card, 1, step.from, step.to), layers);
                    hashes.push(between.hash());
                }
            }
        }
        state = state.after(step, layers);
        hashes.push(state.hash());
    }
    hashes.into_iter().zip(0..).collect()
}
