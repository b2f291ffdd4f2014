//! What the coach suggests in Spider, and why.

mod explain;
mod reason;
mod transfer;

use self::transfer::Transfer;
pub use self::{explain::explain, reason::Reason};
use super::{Board, solver};
use crate::{Move, coach::Idea};

/// The most ideas that start with the same move, so that a veto leaves others to try.
const MOST_WITH_ONE_START: usize = 3;

/// The best lines by the cards seen, each up to a move that cannot be taken back.
pub fn ideas(board: &Board) -> Vec<Idea> {
    let mut ideas: Vec<Idea> = Vec::new();
    for idea in solver::FairPlayer::CAREFUL.ideas(board) {
        let same_start = ideas.iter().filter(|other| other.moves.first() == idea.moves.first());
        let is_new = ideas.iter().all(|other| other.moves != idea.moves);
        if is_new && same_start.count() < MOST_WITH_ONE_START {
            ideas.push(idea);
        }
    }
    if ideas.is_empty() {
        let nearest = solver::nearest_progress(board);
        ideas.extend(nearest.map(|moves| Idea { moves, is_last_resort: true }));
    }
    ideas
}

/// Whether `mv` deals, turns a card, completes a suit, or takes cards off one that they do not fit.
pub fn is_progress(board: &Board, mv: Move) -> bool {
    mv == Move::Draw || Transfer::of(board, mv).is_some_and(|transfer| transfer.is_progress())
}
