//! The moves that are chosen for the player: for a click, at no risk, and to finish.

use super::{Board, COLUMNS};
use crate::{
    Card, Cell, Move, PileType, Position, Suit,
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

/// Whether no card can need `card` in the columns.
pub fn is_safe(board: &Board, card: Card) -> bool {
    let mut other_colour =
        Suit::ALL.into_iter().filter(|suit| suit.is_red() != card.suit().is_red());
    other_colour.all(|suit| board.height(suit) + 1 >= card.rank().value())
        || is_spare(card, |suit| board.height(suit))
}

pub fn safe_move(board: &Board) -> Option<Move> {
    piles_that_can_go_up(board)
        .find(|&pile| board.top(pile).is_some_and(|card| is_safe(board, card)))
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

/// How a run really moves: one card at a time, by way of the free cells and the empty columns.
pub fn single_moves(board: &Board, mv: Move) -> Vec<(PileType, PileType)> {
    let Ok((from, to, count @ 2..)) = board.resolve(mv) else { return Vec::new() };
    let is_spare = |&pile: &PileType| pile != to && board.top(pile).is_none();
    let cells: Vec<_> = Cell::ALL.map(PileType::Cell).into_iter().filter(is_spare).collect();
    let columns: Vec<_> = COLUMNS.map(PileType::Tableau).into_iter().filter(is_spare).collect();
    move_by_way_of(&cells, &columns, from, to, count)
}

fn move_by_way_of(
    cells: &[PileType],
    columns: &[PileType],
    from: PileType,
    to: PileType,
    count: usize,
) -> Vec<(PileType, PileType)> {
    let Some((&spare, others)) = columns.split_first().filter(|_| count > cells.len() + 1) else {
        let used = cells.iter().take(count.saturating_sub(1));
        let out = used.clone().map(|&cell| (from, cell));
        return out.chain([(from, to)]).chain(used.rev().map(|&cell| (cell, to))).collect();
    };
    // The upper half waits in a spare column while the lower half moves.
    let waiting = count / 2;
    [(from, spare, waiting), (from, to, count - waiting), (spare, to, waiting)]
        .into_iter()
        .flat_map(|(from, to, count)| move_by_way_of(cells, others, from, to, count))
        .collect()
}
