//! FreeCell's solver, and the player that grades its deals.

mod beam;
mod dead_end;
mod decide;
mod evaluation;
mod layers;
mod lookahead;
mod piles;
mod player;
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
pub(crate) use self::{
    evaluation::Evaluator,
    layers::Layers,
    lookahead::Lookahead,
    state::State,
    steps::{Place, Step},
    weights::PERSON,
    writer::Writer,
};
use super::functions::Solver;
use crate::{
    rules::Position,
    solver::{
        Limits, Solution, Verdict,
        budget::{Budget, Stopped},
    },
};

pub(super) const SOLVER: Solver = Solver {
    solve,
    solve_short,
    par_limits: Limits::nodes(u64::MAX),
    dealing_limits: Limits::nodes(30_000),
    is_slow_to_prove: false,
    is_dead_end: dead_end::is_dead_end,
    wins_try: |board, attempt| player::wins(board, attempt.into()),
    fair_player_wins: |board| player::wins(board, 0),
};

/// Decides `board`. `cancelled` is asked every few hundred nodes, and must stay true once it is.
fn solve(board: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    solve_and(board, Budget::new(limits, cancelled), |_, _, steps, _| steps)
}

/// Like [`solve`], and then looks for the shortest line. More memory allows a longer search.
///
/// If the nodes run out or it is cancelled, the line is the shortest so far, and still wins. The
/// same limits always give the same line.
fn solve_short(board: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    solve_and(board, Budget::new(limits, cancelled), |layers, start, steps, budget| {
        shorten::shorten(start, &Evaluator::new(layers, &SHORT), steps, budget)
    })
}

/// Decides `board`, and lets `improve` change the steps of a win before they are written.
fn solve_and(
    board: &Position,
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
