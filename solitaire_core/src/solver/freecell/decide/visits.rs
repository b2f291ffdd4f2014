//! Makes the kinds of state that the search has reached often cost more.
//!
//! Moving cards to and fro gives many states of about one cost. Without this, the search would try
//! them all before it went back to an earlier choice.

use super::weights::StepWeights;
use crate::solver::freecell::state::State;

const COUNTERS: usize = 1024;
/// The counts are halved after this many states, so that they never outweigh all else.
const HALF_LIFE: u16 = 2048;

/// How many states of each kind have been reached lately.
pub struct Visits {
    /// By a hash of their layers.
    same_layers: [u16; COUNTERS],
    /// By the number of cards under their runs.
    same_depth: [u16; 64],
    since_halving: u16,
}

impl Visits {
    pub fn new() -> Self {
        Self { same_layers: [0; COUNTERS], same_depth: [0; 64], since_halving: 0 }
    }

    /// What it costs that states like this one, with `buried` cards under its runs, came before.
    #[inline(always)]
    pub fn cost(&self, state: &State, buried: usize, weights: &StepWeights) -> i32 {
        let same_layers = self.same_layers[counter_of(state)];
        let same_depth = self.same_depth[buried % 64].min(u8::MAX.into()) as u8;
        i32::from(same_layers) * weights.same_layers
            + i32::from(same_depth.isqrt()) * weights.same_depth
    }

    #[inline(always)]
    pub fn count(&mut self, state: &State, buried: usize) {
        self.same_layers[counter_of(state)] += 1;
        self.same_depth[buried % 64] += 1;
        self.since_halving += 1;
        if self.since_halving == HALF_LIFE {
            self.since_halving = 0;
            self.same_layers.iter_mut().chain(&mut self.same_depth).for_each(|count| *count /= 2);
        }
    }
}

fn counter_of(state: &State) -> usize {
    state.layers_hash() as usize % COUNTERS
}
