//! Where a click sends a run.

use super::{Board, COLUMNS};
use crate::{PileType, Position, assist::columns_from};

/// A card of the run's own suit is best, then one of any suit, then an empty column.
pub fn best_target(board: &Board, from: PileType, count: usize) -> Option<PileType> {
    let suit = board.top(from)?.suit();
    let whole_column = count == board.pile(from).len();
    let columns = columns_from(from, COLUMNS).into_iter();
    let legal = columns.filter(|&to| board.validate(from, to, count).is_ok());
    // A whole column gains nothing from another empty one.
    let useful = legal.filter(|&to| !whole_column || board.top(to).is_some());
    useful.min_by_key(|&to| match board.top(to) {
        Some(onto) if onto.suit() == suit => 0,
        Some(_) => 1,
        None => 2,
    })
}
