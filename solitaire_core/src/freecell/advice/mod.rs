//! What the coach suggests in FreeCell, and why.

mod dead_end;
mod explain;
mod ideas;
mod near_states;
mod purpose;
mod reason;

pub use self::{dead_end::is_dead_end, explain::explain, ideas::ideas, reason::Reason};
use super::Board;
use crate::{Move, PileType, Position};

/// Whether `mv` sends a card up, or takes a run off a card that it does not fit on. Neither can
/// be reversed, and a game has at most 103 such moves.
pub fn is_progress(board: &Board, mv: Move) -> bool {
    match board.resolve(mv) {
        Ok((_, PileType::Foundation(_), _)) => true,
        Ok((from, _, count)) => {
            count == board.movable(from).len() && count < board.pile(from).len()
        }
        Err(_) => false,
    }
}
