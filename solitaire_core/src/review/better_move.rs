//! The moves that a review says should have been made.

use super::limits::limits;
use crate::{
    cards::Card,
    coach::{Coach, Hint, Outlook},
    rules::{Move, PileType, Position},
};

/// A hint that keeps the win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BetterMove {
    /// The hint, as the coach would have given it.
    pub hint: Hint,
    /// For a draw to the waste or a recycle, the card to draw to and play. Unlike the card of a
    /// reason, it may not have been seen by then.
    pub draws_toward: Option<Card>,
}

/// The coach's hints for `board` in order, or none unless it finds a win.
pub fn better_moves(board: &Position, cancelled: &dyn Fn() -> bool) -> Vec<BetterMove> {
    let mut coach = Coach::with_limits(limits(board));
    if coach.study(board, cancelled).outlook != Outlook::Winnable {
        return Vec::new();
    }
    let hints = coach.hints(board, cancelled);
    let with_target = |hint: Hint| {
        let line = coach.winning_line(board, hint.mv).filter(|_| hint.mv == Move::Draw);
        BetterMove { hint, draws_toward: line.and_then(|line| next_waste_card(board, &line)) }
    };
    hints.into_iter().map(with_target).collect()
}

/// The first card that `line` plays from the waste.
fn next_waste_card(board: &Position, line: &[Move]) -> Option<Card> {
    let mut board = board.clone();
    for &mv in line {
        if mv != Move::Draw && board.resolve(mv).ok()?.0 == PileType::Waste {
            return board.top(PileType::Waste);
        }
        board.play(mv).ok()?;
    }
    None
}
