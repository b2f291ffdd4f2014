//! Cuts a line down to the moves that serve its first purpose.

use crate::rules::{Move, PileType, Position};

/// An idea goes on to a card that goes up, if that takes at most this many moves.
const MOST_MOVES_TO_A_CARD: usize = 6;

/// Whether `mv` sends a card up, or takes a run off a card that it does not fit on. Neither can
/// be reversed, and a game has at most 103 such moves.
pub fn is_progress(position: &Position, mv: Move) -> bool {
    match position.resolve(mv) {
        Ok((_, PileType::Foundation(_), _)) => true,
        Ok((from, _, count)) => {
            count == position.movable(from).len() && count < position.pile(from).len()
        }
        Err(_) => false,
    }
}

/// The start of `moves`, until cards go up or else until progress takes up no space.
///
/// The last move is always progress. The coach finishes any idea that the player is part of the
/// way through, so moves after that could lead round in a circle.
pub fn first_purpose(position: &Position, mut moves: Vec<Move>) -> Vec<Move> {
    let goes_up = |mv: &Move| matches!(mv, Move::ToFoundation(_));
    let len = match moves.iter().take(MOST_MOVES_TO_A_CARD).position(goes_up) {
        Some(first) => first + moves[first..].iter().take_while(|mv| goes_up(mv)).count(),
        None => moves_to_payoff(position, &moves),
    };
    moves.truncate(len);
    moves
}

/// How many of `moves` lead up to progress that takes no space, or else to their last progress.
fn moves_to_payoff(position: &Position, moves: &[Move]) -> usize {
    let (mut position, mut len) = (position.clone(), 0);
    for (index, &mv) in moves.iter().enumerate() {
        if is_progress(&position, mv) {
            len = index + 1;
            if position
                .resolve(mv)
                .is_ok_and(|(_, to, _)| to.is_foundation() || position.top(to).is_some())
            {
                break;
            }
        }
        position.play(mv).ok();
    }
    len
}

/// Whether the first of `moves` neither gains anything nor is needed by the rest.
pub fn starts_idly(position: &Position, moves: &[Move]) -> bool {
    let Some((&first, rest)) = moves.split_first() else { return true };
    let gains = match position.resolve(first) {
        Ok((_, PileType::Foundation(_), _)) => true,
        Ok((from, to, count)) => {
            position.top(to).is_some() && count == position.movable(from).len()
        }
        Err(_) => false,
    };
    !gains && !rest.is_empty() && position.after(rest).is_some()
}
