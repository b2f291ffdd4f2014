//! How far a review searches.

use crate::{coach, rules::Position, solver::Limits};

/// The search for each position that is solved.
pub fn limits(board: &Position) -> Limits {
    Limits::nodes(coach::budgets(board).review)
}
