//! Turns the search away from where it has been often.
//!
//! Moving cards to and fro gives many states of about one cost. Without this, the search would try
//! them all before it went back to an earlier choice.

use super::{state::State, step_weights::StepWeights};

const COUNTERS: usize = 1024;

/// How many states of each kind have been reached.
pub struct Visits {
    /// By a hash of their layers.
    same_layers: [u16; COUNTERS],
    /// By the number of cards under their runs.
    same_depth: [u16; 64],
}

impl Visits {
    pub fn new() -> Self {
        Self { same_layers: [0; COUNTERS], same_depth: [0; 64] }
    }

    /// What it costs that states like this one, with `buried` cards under its runs, came before.
    #[inline]
    pub fn cost(&self, state: &State, buried: usize, weights: &StepWeights) -> i32 {
        let same_layers = self.same_layers[state.layers_hash() as usize % COUNTERS];
        let same_depth = self.same_depth[buried % 64];
        let root = |count: u16| i32::from(count.isqrt());
        (i32::from(same_layers) * weights.revisit
            + root(same_layers) * weights.revisit_root
            + root(same_depth) * weights.same_depth
            + i32::from(same_depth) * weights.same_depth_linear / 16)
            / 2
    }

    /// Gives the [`Self::cost`] of `state`, and counts it.
    #[inline]
    pub fn count(&mut self, state: &State, buried: usize, weights: &StepWeights) -> i32 {
        let cost = self.cost(state, buried, weights);
        let same_layers = &mut self.same_layers[state.layers_hash() as usize % COUNTERS];
        for counter in [same_layers, &mut self.same_depth[buried % 64]] {
            *counter = counter.saturating_add(1);
        }
        cost
    }
}
