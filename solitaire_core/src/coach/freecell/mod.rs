//! What the coach suggests in FreeCell, and why.

mod explain;
mod ideas;
mod near_states;
mod purpose;
pub(super) mod reason;

pub use self::reason::Reason;
use super::functions::Adviser;
use crate::rules::{Move, PileType, Position};

pub(super) const ADVISER: Adviser =
    Adviser { ideas: ideas::ideas, is_progress, explain: explain::explain, ..Adviser::SILENT };

/// Whether `mv` sends a card up, or takes a run off a card that it does not fit on. Neither can
/// be reversed, and a game has at most 103 such moves.
fn is_progress(board: &Position, mv: Move) -> bool {
    match board.resolve(mv) {
        Ok((_, PileType::Foundation(_), _)) => true,
        Ok((from, _, count)) => {
            count == board.movable(from).len() && count < board.pile(from).len()
        }
        Err(_) => false,
    }
}
