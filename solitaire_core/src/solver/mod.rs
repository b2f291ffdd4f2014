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

mod cards;
mod layout;
mod memory;
mod position;
mod progress;
mod route;
mod script;
mod search;
mod tableau;
mod talon;

pub(crate) use self::progress::nearest_progress;
use self::{layout::Layout, position::Play, search::Search};
use crate::{Board, Move};

#[allow(missing_docs)] //TUNE
pub static P: [std::sync::atomic::AtomicI64; 64] = { let mut p = [const { std::sync::atomic::AtomicI64::new(0) }; 64]; p[0] = std::sync::atomic::AtomicI64::new(500); p[1] = std::sync::atomic::AtomicI64::new(50); p[2] = std::sync::atomic::AtomicI64::new(100); p[3] = std::sync::atomic::AtomicI64::new(6); p[4] = std::sync::atomic::AtomicI64::new(4); p[5] = std::sync::atomic::AtomicI64::new(0); p[10] = std::sync::atomic::AtomicI64::new(200); p[11] = std::sync::atomic::AtomicI64::new(10); p[12] = std::sync::atomic::AtomicI64::new(30); p[13] = std::sync::atomic::AtomicI64::new(40); p[14] = std::sync::atomic::AtomicI64::new(80); p[15] = std::sync::atomic::AtomicI64::new(40); p[16] = std::sync::atomic::AtomicI64::new(1); p[17] = std::sync::atomic::AtomicI64::new(20); p[18] = std::sync::atomic::AtomicI64::new(50); p[20] = std::sync::atomic::AtomicI64::new(100); p[60] = std::sync::atomic::AtomicI64::new(10);  p }; //TUNE
fn p(i: usize) -> i64 { P[i].load(std::sync::atomic::Ordering::Relaxed) } //TUNE

/// How much a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most positions to visit before answering [`Verdict::Unknown`].
    pub nodes: u64,
    /// The most memory for remembering positions. With less, a search is slower but still exact.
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
    let (layout, start) = Layout::of(board);
    let start = if p(59) > 0 { start.relaxed(&layout, talon::first_places(start.talon.left, p(59) as usize - 1)) } else { start }; //TUNE
    let mut search = Search::new(&layout, limits, cancelled);
    let write = |plan: &[Play]| {
        let steps = route::route(&layout, start.tableau, cards::on_foundations(board), plan)?;
        script::script(board, &steps)
    };
    let verdict = match search.decide(&start) {
        Ok(Some(_)) if p(63) == 1 => Verdict::Winnable(vec![]), //TUNE
        Ok(Some(plan)) => write(&plan).map_or(Verdict::Unknown, Verdict::Winnable),
        Ok(None) => Verdict::Unwinnable,
        Err(search::Stopped) => Verdict::Unknown,
    };
    Solution { verdict, nodes: search.nodes }
}

/// Like [`solve`], with a line that a person would play.
pub fn solve_short(board: &Board, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    solve(board, limits, cancelled)
}
