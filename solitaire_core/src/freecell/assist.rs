//! The moves that are chosen for the player: for a click, at no risk, and to finish.

use super::{Board, COLUMNS};
use crate::{
    Cell, Move, PileType, Position,
    assist::{columns_from, is_spare},
};

/// A foundation is best, then a column with cards, then a cell. An empty column comes last, as it
/// is worth more than a cell.
pub fn best_target(board: &Board, from: PileType, count: usize) -> Option<PileType> {
    let foundation = PileType::Foundation(board.top(from)?.suit());
    let columns = columns_from(from, COLUMNS).into_iter();
    let built = columns.clone().filter(|&to| board.top(to).is_some());
    // Going from cell to cell gains nothing, nor does a whole column going to an empty one.
    let from_cell = matches!(from, PileType::Cell(_));
    let whole_column = !from_cell && count == board.pile(from).len();
    let cells = Cell::ALL.map(PileType::Cell).into_iter().filter(|_| !from_cell);
    let empty = columns.filter(|&to| !whole_column && board.top(to).is_none());
    let mut targets = [foundation].into_iter().chain(built).chain(cells).chain(empty);
    targets.find(|&to| board.validate(from, to, count).is_ok())
}

pub fn safe_move(board: &Board) -> Option<Move> {
    let is_safe = |card| is_spare(card, |suit| board.height(suit));
    piles_that_can_go_up(board)
        .find(|&pile| board.top(pile).is_some_and(is_safe))
        .map(Move::ToFoundation)
}

/// The game finishes itself once moves to the foundations alone win it.
pub fn finishing_moves(board: &Board) -> Option<Vec<Move>> {
    let mut board = board.clone();
    let mut moves = Vec::new();
    loop {
        let lowest = piles_that_can_go_up(&board).min_by_key(|&pile| board.top(pile));
        let mv = Move::ToFoundation(lowest?);
        board.play(mv).ok()?;
        moves.push(mv);
        if board.is_won() {
            return Some(moves);
        }
    }
}

fn piles_that_can_go_up(board: &Board) -> impl Iterator<Item = PileType> {
    let piles = Cell::ALL.map(PileType::Cell).into_iter().chain(COLUMNS.map(PileType::Tableau));
    piles.filter(|&pile| board.resolve(Move::ToFoundation(pile)).is_ok())
}
