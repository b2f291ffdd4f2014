//! Klondike's solver, and its fair player.

mod card_order;
pub mod fair;
mod foundations;
mod last_pass;
mod lost_reserves;
mod macro_moves;
mod piles;
mod places;
mod progress;
mod ranking;
mod relaxed;
mod route;
mod search;
mod shorten;
mod state;
mod tableau;
mod talon;
mod transpositions;
mod writer;

pub(crate) use self::{
    card_order::CardOrder,
    piles::{COLUMNS, PILES},
    progress::nearest_progress,
    state::{MacroMove, State},
    tableau::Tableau,
};
use self::{
    fair::FairPlayer,
    search::{Search, Stopped},
};
use super::functions::Solver;
pub(crate) use crate::solver::card_set::CardSet;
use crate::{
    rules::{Move, Position},
    solver::{Limits, Solution, Verdict},
};

pub(super) const SOLVER: Solver = Solver {
    solve,
    solve_short,
    // This allows several seconds, which only the hardest deals take.
    par_limits: Limits::nodes(40_000_000),
    dealing_limits: Limits::nodes(30_000),
    is_slow_to_prove: false,
    // No draws, shifts of runs or cards taken back can then turn a card up or play one from the
    // stock, and no card can go to a foundation.
    is_dead_end: |board| nearest_progress(board).is_none(),
    wins_try: |board, attempt| FairPlayer::QUICK.wins(board, attempt.into()),
    fair_player_wins: |board| FairPlayer::STEADY.wins(board, 0),
};

/// Decides `board`. `cancelled` is asked every few hundred nodes, and must stay true once it is.
fn solve(board: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    let (order, start) = CardOrder::of(board);
    let mut search = Search::new(&order, limits, cancelled);
    Solution { verdict: verdict(board, &start, &mut search), nodes: search.nodes }
}

/// Like [`solve`], and then looks for the shortest line, counting each draw and no recycle.
///
/// In the default memory that takes about half a second, and more memory allows a longer search.
/// If the nodes run out or it is cancelled, the line is the shortest so far, and still wins. The
/// same limits always give the same line.
fn solve_short(board: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    let (order, start) = CardOrder::of(board);
    // The beams take the last quarter of the memory.
    let mut search =
        Search::new(&order, Limits { bytes: limits.bytes / 4 * 3, ..limits }, cancelled);
    search.records_wins = true;
    let verdict = match verdict(board, &start, &mut search) {
        Verdict::Winnable(line) => {
            Verdict::Winnable(shorten::shorten(board, &start, &mut search, limits, line))
        }
        no_win => no_win,
    };
    Solution { verdict, nodes: search.nodes }
}

/// The length of `line`, counting each draw and no recycle, as published minimums do.
pub fn published_length(board: &Position, line: &[Move]) -> u32 {
    shorten::length(board, line)
}

fn verdict(board: &Position, start: &State, search: &mut Search) -> Verdict {
    match search.decide(start) {
        Ok(Some(mut plan)) => {
            plan.reverse();
            moves_for(board, &plan).map_or(Verdict::Unknown, Verdict::Winnable)
        }
        Ok(None) => Verdict::Unwinnable,
        Err(Stopped) => Verdict::Unknown,
    }
}

/// The moves that make `plan` from `board`, and then win if no base or stock card is left.
pub(crate) fn moves_for(board: &Position, plan: &[MacroMove]) -> Option<Vec<Move>> {
    let (order, start) = CardOrder::of(board);
    let steps = route::route(&order, start.tableau, CardSet::on_foundations(board), plan)?;
    writer::write_steps(board, &steps)
}
