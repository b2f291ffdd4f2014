//! Cuts a line down to the moves that serve its first purpose.

use super::is_progress;
use crate::rules::{Move, PileType, Position};

/// An idea goes on to a card that goes up, if that takes at most this many moves.
const MOST_MOVES_TO_A_CARD: usize = 6;

/// The start of `moves`, until cards go up or else until progress takes up no space.
///
/// The last move is always progress. The coach finishes any idea that the player is part of the
/// way through, so moves after that could lead round in a circle.
pub fn first_purpose(board: &Position, mut moves: Vec<Move>) -> Vec<Move> {
    let goes_up = |mv: &Move| matches!(mv, Move::ToFoundation(_));
    let len = match moves.iter().take(MOST_MOVES_TO_A_CARD).position(goes_up) {
        Some(first) => first + moves[first..].iter().take_while(|mv| goes_up(mv)).count(),
        None => moves_to_payoff(board, &moves),
    };
    moves.truncate(len);
    moves
}

/// How many of `moves` lead up to progress that takes no space, or else to their last progress.
fn moves_to_payoff(board: &Position, moves: &[Move]) -> usize {
    let (mut board, mut len) = (board.clone(), 0);
    for (index, &mv) in moves.iter().enumerate() {
        if is_progress(&board, mv) {
            len = index + 1;
            if board
                .resolve(mv)
                .is_ok_and(|(_, to, _)| to.is_foundation() || board.top(to).is_some())
            {
                break;
            }
        }
        board.play(mv).ok();
    }
    len
}

/// Whether the first of `moves` neither gains anything nor is needed by the rest.
pub fn starts_idly(board: &Position, moves: &[Move]) -> bool {
    let Some((&first, rest)) = moves.split_first() else { return true };
    let gains = match board.resolve(first) {
        Ok((_, PileType::Foundation(_), _)) => true,
        Ok((from, to, count)) => board.top(to).is_some() && count == board.movable(from).len(),
        Err(_) => false,
    };
    !gains && !rest.is_empty() && board.after(rest).is_some()
}
