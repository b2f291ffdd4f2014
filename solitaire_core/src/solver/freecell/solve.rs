//! Decides a position, and finds a short win.

use super::{
    decide::{FAST, decide},
    evaluation::Evaluator,
    layers::Layers,
    shorten,
    state::State,
    step::FreeCellStep,
    weights::SHORT,
    writer::write_steps,
};
use crate::{
    rules::Position,
    solver::{
        budget::{Budget, Stopped},
        verdict::{Limits, Solution, Verdict},
    },
};

/// Decides `position`.
pub fn solve(position: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    solve_and(position, Budget::new(limits, cancelled), |_, _, steps, _| steps)
}

/// Like [`solve`], and then looks for the shortest line. More memory allows a longer search.
pub fn solve_short(position: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    solve_and(position, Budget::new(limits, cancelled), |layers, start, steps, budget| {
        shorten::shorten(start, &Evaluator::new(layers, &SHORT), steps, budget)
    })
}

/// Decides `position`, and lets `improve` change the steps of a win before they are written.
fn solve_and(
    position: &Position,
    mut budget: Budget,
    improve: impl FnOnce(&Layers, &State, Vec<FreeCellStep>, &mut Budget) -> Vec<FreeCellStep>,
) -> Solution {
    let (layers, given) = State::of(position);
    let start = given.with_safe_cards_up(&layers);
    let outcome = decide(&start, &layers, &FAST, &mut budget).or_else(|Stopped| {
        // Where the states outgrow the memory, a beam may still find a win.
        let evaluator = Evaluator::new(&layers, &SHORT);
        shorten::any_win(&start, &evaluator, &mut budget).map(Some).ok_or(Stopped)
    });
    let verdict = match outcome {
        Ok(Some(steps)) => {
            let steps = improve(&layers, &start, steps, &mut budget);
            Verdict::Winnable(write_steps(position, &layers, &given, &steps))
        }
        Ok(None) => Verdict::Unwinnable,
        Err(Stopped) => Verdict::Unknown,
    };
    Solution { verdict, nodes: budget.nodes }
}
