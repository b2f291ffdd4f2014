//! Decides whether a position can be won, seeing the face-down cards.
//!
//! ```
//! use solitaire_core::klondike::{Board, Rules, solver::solve};
//! use solitaire_core::solver::{Limits, Verdict};
//!
//! let mut board = Board::deal("1".parse()?, Rules::default());
//! let Verdict::Winnable(line) = solve(&board, Limits::default(), &|| false).verdict else {
//!     unreachable!("deal 1 can be won");
//! };
//! for mv in line {
//!     board.play(mv)?;
//! }
//! assert!(board.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card_order;
mod foundations;
mod last_pass;
mod lost_reserves;
mod macro_moves;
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

use self::search::{Search, Stopped};
pub(super) use self::{
    card_order::CardOrder,
    progress::nearest_progress,
    state::{MacroMove, State},
    tableau::Tableau,
};
use super::Board;
pub(super) use crate::card_set::CardSet;
use crate::{
    Move,
    solver::{Limits, Solution, Verdict},
};

/// This allows several seconds, which only the hardest deals take.
const PAR_LIMITS: Limits = Limits::nodes(40_000_000);

/// Decides `board`. `cancelled` is asked every few hundred nodes, and must stay true once it is.
pub fn solve(board: &Board, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    let (order, start) = CardOrder::of(board);
    let mut search = Search::new(&order, limits, cancelled);
    Solution { verdict: verdict(board, &start, &mut search), nodes: search.nodes }
}

/// Like [`solve`], and then looks for the shortest line, counting each draw and no recycle.
///
/// In the default memory that takes about half a second, and more memory allows a longer search.
/// If the nodes run out or it is cancelled, the line is the shortest so far, and still wins. The
/// same limits always give the same line.
pub fn solve_short(board: &Board, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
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

/// The line that sets the par. It is `None` if no win is found or the search is cancelled, so that
/// one position always has one par.
pub fn par_line(board: &Board, cancelled: &dyn Fn() -> bool) -> Option<Vec<Move>> {
    match solve_short(board, PAR_LIMITS, cancelled).verdict {
        Verdict::Winnable(line) if !cancelled() => Some(line),
        _ => None,
    }
}

/// The moves in [`par_line`], counting each draw and no recycle, as published minimums do.
pub fn par(board: &Board, cancelled: &dyn Fn() -> bool) -> Option<u32> {
    par_line(board, cancelled).map(|line| shorten::length(board, &line))
}

fn verdict(board: &Board, start: &State, search: &mut Search) -> Verdict {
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
pub(super) fn moves_for(board: &Board, plan: &[MacroMove]) -> Option<Vec<Move>> {
    let (order, start) = CardOrder::of(board);
    let steps = route::route(&order, start.tableau, CardSet::on_foundations(board), plan)?;
    writer::write_steps(board, &steps)
}
