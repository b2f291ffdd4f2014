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

mod bit_set;
mod card_order;
mod cards;
mod foundations;
mod last_pass;
mod lost_reserves;
mod macro_moves;
mod path_tree;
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

use self::search::{Plan, Search, Stopped};
pub(super) use self::{
    card_order::CardOrder,
    cards::CardSet,
    progress::nearest_progress,
    state::{MacroMove, State},
    tableau::Tableau,
};
use super::Board;
use crate::{
    Move,
    solver::{Limits, Solution, Verdict},
};

/// Decides `board`. `cancelled` is asked every few hundred nodes, and must stay true once it is.
pub fn solve(board: &Board, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    solve_with(board, limits, cancelled, |_, _, plan| {
        plan.iter().rev().map(|&(mv, _)| mv).collect()
    })
}

/// Like [`solve`], and then spends some tens of milliseconds on a line that a person would play.
/// If the limits end that early, the line is longer but still wins.
pub fn solve_short(board: &Board, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    solve_with(board, limits, cancelled, shorten::shorten)
}

fn solve_with(
    board: &Board,
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
    choose_moves: fn(&mut Search, &State, Plan) -> Vec<MacroMove>,
) -> Solution {
    let (order, start) = CardOrder::of(board);
    let mut search = Search::new(&order, limits, cancelled);
    let verdict = match search.decide(&start) {
        Ok(Some(plan)) => {
            let line = moves_for(board, &choose_moves(&mut search, &start, plan));
            line.map_or(Verdict::Unknown, Verdict::Winnable)
        }
        Ok(None) => Verdict::Unwinnable,
        Err(Stopped) => Verdict::Unknown,
    };
    Solution { verdict, nodes: search.nodes }
}

/// The moves that make `plan` from `board`, and then win if no base or stock card is left.
pub(super) fn moves_for(board: &Board, plan: &[MacroMove]) -> Option<Vec<Move>> {
    let (order, start) = CardOrder::of(board);
    let steps = route::route(&order, start.tableau, CardSet::on_foundations(board), plan)?;
    writer::write_steps(board, &steps)
}
