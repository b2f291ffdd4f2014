//! What a solver is given, and what it answers.

use crate::rules::Move;

/// How much a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most positions to visit before answering [`Verdict::Unknown`].
    pub nodes: u64,
    /// The most memory for remembering positions. With less, a search is slower or may not decide,
    /// but is never wrong. With more, [`solve_short`](super::solve_short) searches further for a short line.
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
    /// The search ran out of nodes or memory, or was cancelled.
    Unknown,
}

impl Verdict {
    /// Whether a win was found.
    pub(crate) const fn is_winnable(&self) -> bool {
        matches!(self, Self::Winnable(_))
    }
}

/// What a search found, and what it took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The answer.
    pub verdict: Verdict,
    /// How many positions were visited, in the real game and in relaxed ones.
    pub nodes: u64,
}
