//! Whether the cards seen show that some moves lead nowhere.

use crate::{
    rules::{Move, Position},
    solver::{general::runs_out, is_dead_end},
};

/// A person can play this many positions through in their head.
const MOST_POSITIONS: usize = 32;

/// Whether `moves` show no new card, and it is plain that nothing after them wins or shows one.
/// It does not depend on where the unseen cards lie.
pub fn leads_nowhere(position: &Position, moves: &[Move]) -> bool {
    let goes_on = |next: &Position| next.is_won() || next.unseen_count() < position.unseen_count();
    let Some(mut end) = position.after(moves) else { return false };
    while let Some(next) = end.safe_move().and_then(|mv| end.after(&[mv])) {
        end = next;
    }
    if goes_on(&end) || !end.stock_is_seen() && end.resolve(Move::Draw).is_ok() {
        return false;
    }
    runs_out(&end, Position::distinct_moves, MOST_POSITIONS, goes_on)
        || is_dead_end(&end.with_shuffle(0))
}
