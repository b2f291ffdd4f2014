//! Looks for a shorter win, with ever wider beams.

use super::{
    beam::Beam,
    budget::{Budget, Stopped},
    evaluation::Evaluator,
    state::State,
    steps::{Place, Step},
};

/// A beam gets one candidate for this much memory.
const BYTES_PER_CANDIDATE: usize = 8 << 10;
/// Each beam is this many times as wide as the one before.
const WIDENING: usize = 8;

/// The shortest win from `start` that is found, given the win `best`.
pub fn shorten(
    start: &State,
    evaluator: &Evaluator,
    mut best: Vec<Step>,
    bytes: usize,
    budget: &mut Budget,
) -> Vec<Step> {
    let widest = bytes.min(1 << 30) / BYTES_PER_CANDIDATE;
    for narrowing in [WIDENING * WIDENING, WIDENING, 1] {
        match win_within(start, evaluator, (widest / narrowing).max(1), length(&best), budget) {
            Ok(Some(shorter)) => best = shorter,
            Ok(None) => {}
            Err(Stopped) => break,
        }
    }
    best
}

/// The most moves that `steps` make, besides those to the foundations.
pub fn length(steps: &[Step]) -> usize {
    let moves = |step: &Step| match step.to {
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
) -> Result<Option<Vec<Step>>, Stopped> {
    let mut beam = Beam::new(start, evaluator, width);
    for moves_left in (0..bound).rev() {
        let Some(best) = beam.candidates().first() else { break };
        if best.state.is_won() {
            return Ok(Some(beam.steps_to(best)));
        }
        beam.candidates().iter().try_for_each(|_| budget.spend(0))?;
        beam.advance(|state| usize::from(state.forced_moves(evaluator.layers)) < moves_left);
    }
    Ok(None)
}
