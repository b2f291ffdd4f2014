//! Where a game went from winnable to lost.

use std::ops::Range;

use crate::{
    coach::{self, adapted_line},
    rules::{GameState, Move},
    solver::{self, Limits, Verdict},
};

/// The search for a first look at the deal. It decides most, in a few milliseconds.
const DEAL_LIMITS: Limits = Limits::nodes(20_000);

/// The last position proven winnable and the first proven lost, by bisection.
pub fn boundary(
    game: &GameState,
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
) -> (Option<usize>, Option<usize>) {
    // A deal that could never be won would otherwise be proven lost at every step.
    if solver::solve(&game.position(0), DEAL_LIMITS, cancelled).verdict == Verdict::Unwinnable {
        return (None, Some(0));
    }
    let (mut last_win, mut last_undecided, mut first_lost) = (None, None, None);
    let positions = game.moves().len() + 1;
    let mut open = 0..positions;
    let most_searches = positions.ilog2() + 2;
    // The end is the cheapest to decide, and often settles everything.
    let mut at = positions - 1;
    for _ in 0..most_searches {
        match solver::solve(&game.position(at), limits, cancelled).verdict {
            Verdict::Winnable(line) => (last_win, open.start) = (Some((at, line)), at + 1),
            Verdict::Unwinnable => (first_lost, open.end) = (Some(at), at),
            Verdict::Unknown => (last_undecided, open.end) = (last_undecided.or(Some(at)), at),
        }
        if open.is_empty() {
            break;
        }
        at = open.start.midpoint(open.end);
    }
    if let Some((undecided, lost)) = last_undecided.zip(first_lost) {
        first_lost =
            Some(first_quickly_lost(game, undecided + 1..lost, limits, cancelled).min(lost));
    }
    (last_win.map(|(at, line)| last_with_adapted_line(game, at, line)), first_lost)
}

/// The first of the positions `open` that a short search proves lost, or the one after them.
fn first_quickly_lost(
    game: &GameState,
    open: Range<usize>,
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
) -> usize {
    let limits = Limits::nodes(coach::budgets(game.board()).hint.min(limits.nodes));
    let may_be_won = |&at: &usize| {
        solver::solve(&game.position(at), limits, cancelled).verdict != Verdict::Unwinnable
    };
    open.start + Vec::from_iter(open).partition_point(may_be_won)
}

/// The last position that `line`, which wins from position `at`, can be adapted to move by move.
/// This goes past positions that the solver left undecided.
fn last_with_adapted_line(game: &GameState, at: usize, line: Vec<Move>) -> usize {
    let (mut before, mut line, mut last) = (game.position(at), line, at);
    for board in game.positions().skip(at + 1) {
        let Some(adapted) = adapted_line(&before, &line, &board) else { break };
        (before, line, last) = (board, adapted, last + 1);
    }
    last
}
