//! Which moves are legal.

use super::{Board, COLUMNS};
use crate::{Column, Move, MoveError, PileType, Position, position::pick_up};

impl Board {
    /// The most cards that can move to `target` together. A run really moves one card at a time,
    /// by way of the free cells and the other empty columns.
    pub fn longest_move_to(&self, target: Column) -> usize {
        let is_spare =
            |&column: &Column| column != target && self.pile(PileType::Tableau(column)).is_empty();
        let spare_columns = COLUMNS.into_iter().filter(is_spare).count();
        (self.free_cells() + 1) << spare_columns
    }
}

pub fn validate(
    board: &Board,
    from: PileType,
    to: PileType,
    count: usize,
) -> Result<Move, MoveError> {
    let card = pick_up(board, from, count)?;
    let target = board.cards(to).filter(|_| from != to).ok_or(MoveError::WrongTarget)?;
    match (to, target.last()) {
        (PileType::Tableau(_), Some(&onto)) if !card.fits_on(onto) => {
            Err(MoveError::DoesNotFit { card, onto })
        }
        (PileType::Tableau(column), onto) => {
            let most = board.longest_move_to(column);
            if count > most {
                return Err(MoveError::RunTooLong { count, most });
            }
            Ok(Move::to_column(from, column, count, onto.is_none()))
        }
        _ if count > 1 => Err(MoveError::WrongCount),
        (PileType::Cell(_), Some(_)) => Err(MoveError::CellTaken),
        (PileType::Cell(cell), None) => Ok(Move::ToCell(from, cell)),
        _ if board.height(card.suit()) + 1 != card.rank().value() => Err(MoveError::NotNext(card)),
        _ => Ok(Move::ToFoundation(from)),
    }
}
