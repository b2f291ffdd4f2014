//! Which moves are legal.

use super::{Board, COLUMNS};
use crate::{Move, MoveError, PileType, Position, position::pick_up};

pub fn validate(
    board: &Board,
    from: PileType,
    to: PileType,
    count: usize,
) -> Result<Move, MoveError> {
    let card = pick_up(board, from, count)?;
    match (to, board.top(to)) {
        _ if from == to => Err(MoveError::WrongTarget),
        (PileType::Tableau(_), Some(onto)) if !card.is_just_below(onto) => {
            Err(MoveError::WrongRank { card, onto })
        }
        (PileType::Tableau(column), onto) => {
            Ok(Move::to_column(from, column, count, onto.is_none()))
        }
        _ => Err(MoveError::WrongTarget),
    }
}

/// Checks that the stock can deal a row.
pub fn validate_deal(board: &Board) -> Result<(), MoveError> {
    let lengths = COLUMNS.map(|column| board.pile(PileType::Tableau(column)).len());
    // With fewer cards than columns, some column has to stay empty, and the game must go on.
    let can_fill_all = lengths.iter().sum::<usize>() >= COLUMNS.len();
    if board.pile(PileType::Stock).is_empty() {
        Err(MoveError::StockEmpty)
    } else if can_fill_all && lengths.contains(&0) {
        Err(MoveError::EmptyColumn)
    } else {
        Ok(())
    }
}
