//! Decides whether a position can be won, and finds short wins.

mod beam;
mod decide;
mod evaluation;
mod layers;
mod lookahead;
mod shorten;
mod state;
mod steps;
mod weights;
mod writer;

use self::{
    decide::{FAST, decide},
    weights::SHORT,
    writer::write_steps,
};
pub(super) use self::{
    evaluation::Evaluator,
    layers::Layers,
    lookahead::Lookahead,
    state::State,
    steps::{Place, Step},
    weights::PERSON,
    writer::Writer,
};
use super::Board;
use crate::{
    Move,
    budget::{Budget, Stopped},
    solver::{Limits, Solution, Verdict},
};

/// Decides `board`. `cancelled` is asked every few hundred nodes, and must stay true once it is.
pub fn solve(board: &Board, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    solve_and(board, Budget::new(limits, cancelled), |_, _, steps, _| steps)
}

/// Like [`solve`], and then looks for the shortest line. More memory allows a longer search.
///
/// If the nodes run out or it is cancelled, the line is the shortest so far, and still wins. The
/// same limits always give the same line.
pub fn solve_short(board: &Board, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    solve_and(board, Budget::new(limits, cancelled), |layers, start, steps, budget| {
        shorten::shorten(start, &Evaluator::new(layers, &SHORT), steps, budget)
    })
}

/// The line that sets the par. It is `None` if no win is found or the search is cancelled, so that
/// one position always has one par.
pub fn par_line(board: &Board, cancelled: &dyn Fn() -> bool) -> Option<Vec<Move>> {
    match solve_short(board, Limits::default(), cancelled).verdict {
        Verdict::Winnable(line) if !cancelled() => Some(line),
        _ => None,
    }
}

/// Decides `board`, and lets `improve` change the steps of a win before they are written.
fn solve_and(
    board: &Board,
    mut budget: Budget,
    improve: impl FnOnce(&Layers, &State, Vec<Step>, &mut Budget) -> Vec<Step>,
) -> Solution {
    let (layers, given) = State::of(board);
    let start = given.with_safe_cards_up(&layers);
    let outcome = decide(&start, &layers, &FAST, &mut budget).or_else(|Stopped| {
        // Where the states outgrow the memory, a beam may still find a win.
        let evaluator = Evaluator::new(&layers, &SHORT);
        shorten::any_win(&start, &evaluator, &mut budget).map(Some).ok_or(Stopped)
    });
    let verdict = match outcome {
        Ok(Some(steps)) => {
            let steps = improve(&layers, &start, steps, &mut budget);
            Verdict::Winnable(write_steps(board, &layers, &given, &steps))
        }
        Ok(None) => Verdict::Unwinnable,
        Err(Stopped) => Verdict::Unknown,
    };
    Solution { verdict, nodes: budget.nodes }
}
