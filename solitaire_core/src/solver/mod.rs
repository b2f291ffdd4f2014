//! Decides whether a position can be won, seeing the face-down cards.
//!
//! ```
//! use solitaire_core::solver::{Limits, Verdict, solve};
//! use solitaire_core::{Board, Rules};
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

pub(crate) mod cards;
mod layout;
mod lost_reserves;
mod memory;
mod order;
mod peaks;
mod plays;
mod position;
mod progress;
mod relaxed;
mod route;
mod script;
mod search;
mod shorten;
mod tableau;
pub(crate) mod talon;
mod trail;

use self::search::{Plan, Search, Stopped};
pub(crate) use self::{
    layout::Layout,
    position::{Play, Position},
    progress::nearest_progress,
    tableau::Tableau,
};
use crate::{Board, Move};

/// How much a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most positions to visit before answering [`Verdict::Unknown`].
    pub nodes: u64,
    /// The most memory for remembering positions. With less, a search is slower but still exact.
    /// Shortening a line takes up to 8 MiB besides.
    pub bytes: usize,
}

impl Limits {
    /// At most this many nodes, and the default memory.
    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, bytes: 48 << 20 }
    }
}

impl Default for Limits {
    /// Any number of nodes, in 48 MiB.
    fn default() -> Self {
        Self::nodes(u64::MAX)
    }
}

/// Whether a position can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win. There are none if the game is won already.
    Winnable(Vec<Move>),
    /// It is proven that no moves win.
    Unwinnable,
    /// The search ran out of nodes, or was cancelled.
    Unknown,
}

/// What a search found, and what it took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The answer.
    pub verdict: Verdict,
    /// How many positions were visited, in the real game and in relaxed ones.
    pub nodes: u64,
}

/// Decides `board`. `cancelled` is asked every few hundred nodes, and must stay true once it is.
pub fn solve(board: &Board, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    solve_with(board, limits, cancelled, |_, _, plan| {
        plan.iter().rev().map(|&(play, _)| play).collect()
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
    polish: fn(&mut Search, &Position, Plan) -> Vec<Play>,
) -> Solution {
    let (layout, start) = Layout::of(board);
    let mut search = Search::new(&layout, limits, cancelled);
    let verdict = match search.decide(&start) {
        Ok(Some(plan)) => {
            let line = moves_for(board, &polish(&mut search, &start, plan));
            line.map_or(Verdict::Unknown, Verdict::Winnable)
        }
        Ok(None) => Verdict::Unwinnable,
        Err(Stopped) => Verdict::Unknown,
    };
    Solution { verdict, nodes: search.nodes }
}

/// The moves that make `plays` from `board`, and then win if no card is left to play.
pub(crate) fn moves_for(board: &Board, plays: &[Play]) -> Option<Vec<Move>> {
    let (layout, start) = Layout::of(board);
    let steps = route::route(&layout, start.tableau, cards::on_foundations(board), plays)?;
    script::script(board, &steps)
}
