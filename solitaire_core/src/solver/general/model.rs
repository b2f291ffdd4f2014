//! What the search needs to know about a family of rules.

use crate::{
    rules::Move,
    solver::budget::{Budget, Stopped},
};

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Any win. Each costs 0.
    AnyWin,
    /// A win, which costs its number of moves.
    FewestMoves {
        /// What a move counts for in the order of the search, where that is a matter of weights.
        move_weight: i32,
    },
    /// Any end, won or not. Each point that is gained lowers its cost by 1.
    MostPoints,
}

/// Where a state waits for its turn.
#[derive(Clone, Copy, Debug)]
pub struct Priority {
    /// States are compared only within a stage. Play leads from higher stages to lower ones.
    pub stage: usize,
    /// The lowest goes first.
    pub score: i32,
}

/// One position's game, in a form that is quick to search, for one [`Goal`].
pub trait Model {
    /// A position, with what it has cost so far.
    type State: Clone;
    /// One or more moves.
    type Step: Copy;

    /// How many nodes a step counts as, so that a node takes about as long in any model.
    const NODES_PER_STEP: u32 = 1;

    /// The position that the search starts from.
    fn start(&self) -> Self::State;

    /// Adds the steps from `state`. If a win is left, one of them keeps it and brings it nearer.
    fn steps(&self, state: &Self::State, steps: &mut Vec<Self::Step>);

    /// The state that `step` leads to.
    fn after(&self, state: &Self::State, step: Self::Step) -> Self::State;

    /// A hash that is equal wherever [`Self::is_as_good`] holds.
    fn hash(&self, state: &Self::State) -> u64;

    /// Whether it is certain that `other` leads to nothing better than `state` does.
    fn is_as_good(&self, state: &Self::State, other: &Self::State) -> bool;

    /// What it costs to end in `state`, if the goal allows that.
    fn final_cost(&self, state: &Self::State) -> Option<i32>;

    /// No end that is reached by way of `state` costs less. It is `None` if none can be reached.
    fn least_cost(&self, state: &Self::State) -> Option<i32>;

    /// Gets ready to give priorities to the states after `state`, whose turn has come. It returns
    /// false if a slower proof than that of [`Self::least_cost`] shows it to be lost.
    fn open(&mut self, _state: &Self::State, _budget: &mut Budget) -> Result<bool, Stopped> {
        Ok(true)
    }

    /// When `state` gets its turn. This is asked once for each new state.
    fn priority(&mut self, state: &Self::State) -> Priority;

    /// The moves that make `steps` from the start.
    fn write(&self, steps: &[Self::Step]) -> Option<Vec<Move>>;
}

/// Mixes `word` into `hash`.
pub fn mix(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
