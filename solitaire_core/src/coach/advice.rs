//! What the coach says about a position.

use super::hint::Hint;
use crate::rules::Move;

/// Whether a position can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outlook {
    /// The coach has a line that wins, or the game is won.
    Winnable,
    /// It is proven that nothing wins.
    Unwinnable,
    /// The search gave up or was cancelled, or the coach does not peek.
    Unknown,
}

/// What the coach says about a position. `outlook` and `trap` give a verdict away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The verdict.
    pub outlook: Outlook,
    /// The move to make. It is `None` in a won game, when no move is of any use, and in a variant
    /// that gives no advice.
    pub hint: Option<Hint>,
    /// The move that looks best by the cards seen, where it is proven to throw the win away. It
    /// comes only with a hint, and stays while it loses, so see [`ToldTraps`](super::ToldTraps).
    pub trap: Option<Move>,
    /// Whether the cards seen show that the hint's idea ends in a dead end, or that this is one.
    /// The coach takes such an idea only if he has no other.
    pub sees_no_way_forward: bool,
}
