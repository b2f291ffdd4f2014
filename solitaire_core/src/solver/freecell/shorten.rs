//! Looks for short wins, with ever wider beams.

use super::{
    beam::Beam,
    evaluation::Evaluator,
    state::State,
    step::{FreeCellStep, Place},
};
use crate::solver::budget::Budget;

/// The widest beam gets one candidate for this much memory.
const BYTES_PER_CANDIDATE: usize = 12 << 10;
/// Each beam is this many times as wide as the one before.
const WIDENING: usize = 8;
/// A beam gives up after this many moves, which is far more than a win takes.
pub const MOST_MOVES: usize = 120;

/// The shortest win from `start` that is found, given the win `best`.
pub fn shorten(
    start: &State,
    evaluator: &Evaluator,
    mut best: Vec<FreeCellStep>,
    budget: &mut Budget,
) -> Vec<FreeCellStep> {
    for width in widths(budget) {
        best = win_within(start, evaluator, width, length(&best), budget).unwrap_or(best);
    }
    best
}

/// The first win from `start` that a beam finds.
pub fn any_win(
    start: &State,
    evaluator: &Evaluator,
    budget: &mut Budget,
) -> Option<Vec<FreeCellStep>> {
    widths(budget)
        .into_iter()
        .find_map(|width| win_within(start, evaluator, width, MOST_MOVES, budget))
}

fn widths(budget: &Budget) -> [usize; 3] {
    let widest = budget.bytes() / BYTES_PER_CANDIDATE;
    [widest / WIDENING / WIDENING, widest / WIDENING, widest].map(|width| width.max(1))
}

/// The most moves that `steps` make, besides those to the foundations.
fn length(steps: &[FreeCellStep]) -> usize {
    let moves = |step: &FreeCellStep| match step.to {
        Place::FOUNDATION => 0,
        Place::CELL => step.count.into(),
        _ => 1,
    };
    steps.iter().map(moves).sum()
}

/// A win whose [`length`] is less than `bound`, if a beam of this width finds one.
pub fn win_within(
    start: &State,
    evaluator: &Evaluator,
    width: usize,
    bound: usize,
    budget: &mut Budget,
) -> Option<Vec<FreeCellStep>> {
    budget.spend(0).ok()?;
    let mut beam = Beam::new(start, evaluator, width);
    for moves_left in (0..bound).rev() {
        let best = &beam.candidates().first()?.item;
        if best.state.is_won() {
            return Some(beam.steps_to(best));
        }
        beam.candidates().iter().try_for_each(|_| budget.spend(beam.bytes())).ok()?;
        beam.advance(|state| usize::from(state.forced_moves(evaluator.layers)) < moves_left);
    }
    None
}
