//! What a puzzle asks for.

use crate::rules::Move;

/// What a puzzle asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Make one of these moves, which follow a lesson's idea.
    FollowIdea(Vec<Move>),
    /// Make a better move than this one, which the player once made here.
    Improve(Move),
}
