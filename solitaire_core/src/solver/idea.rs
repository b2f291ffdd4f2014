//! What a player offers the coach to choose from.

use crate::rules::Move;

/// A few moves with one purpose, such as drawing to a card and playing it.
///
/// Hints cannot go in circles because each idea is one of these:
/// - moves of which one [is progress](crate::coach::is_progress);
/// - the [safe move](crate::Position::safe_move);
/// - one draw of cards that have not been seen;
/// - a card going up, where no progress can be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Idea {
    /// The moves. None but the last shows a card that has not been seen.
    pub moves: Vec<Move>,
    /// Whether it is worth suggesting only when no other idea will do.
    pub is_last_resort: bool,
}
