//! The states within a few moves, by which a line that takes a detour is known.

use std::collections::{HashMap, hash_map::Entry};

use crate::solver::freecell::{Layers, State};

const MOST_MOVES: usize = 3;

/// The fewest moves to each state, by its hash. A collision only loses a line.
pub struct NearStates(HashMap<u64, usize>);

impl NearStates {
    pub fn of(start: &State, layers: &Layers) -> Self {
        let mut distances = HashMap::from([(start.hash(), 0)]);
        let mut states = vec![*start];
        for moves in 1..=MOST_MOVES {
            for state in std::mem::take(&mut states) {
                state.for_each_step_across(state.space(), |step| {
                    let next = state.after(step, layers);
                    if let Entry::Vacant(entry) = distances.entry(next.hash()) {
                        entry.insert(moves);
                        states.push(next);
                    }
                });
            }
        }
        Self(distances)
    }

    /// Whether `state` is known to take at most this many moves.
    pub fn is_within(&self, state: &State, moves: usize) -> bool {
        self.0.get(&state.hash()).is_some_and(|&fewest| fewest <= moves)
    }
}
