//! Whether any moves lead to progress, and which are the fewest.

use super::{
    exhaustive::{self, Goal, Outcome},
    line,
};
use crate::{
    rules::{Move, Position},
    solver::budget::{Budget, Stopped},
};

/// The nodes for finding any progress. They take a millisecond or two.
const PROGRESS_NODES: u64 = 10_000;

/// Whether it is proven that every line of moves can be taken back, and so gets nowhere.
pub fn is_dead_end(position: &Position) -> bool {
    matches!(look_for_progress(position), Ok(Outcome::Impossible))
}

/// The fewest moves that end in one which cannot be taken back, if they are found.
pub fn nearest_progress(position: &Position) -> Option<Vec<Move>> {
    let Ok(Outcome::Found(steps)) = look_for_progress(position) else { return None };
    line::moves(position, &steps)
}

fn look_for_progress(position: &Position) -> Result<Outcome, Stopped> {
    exhaustive::search(position, Goal::Progress, PROGRESS_NODES, &mut Budget::unlimited())
}
