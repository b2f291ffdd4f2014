//! Which move to suggest, and what a move is good for.

use super::{Board, solver::nearest_progress};
use crate::{
    Card, Move, PileType, Rank,
    coach::{Hint, Reason},
};

/// The most useful move, found at once and with no promise of a win.
///
/// Following it never goes in circles. It is `None` in a won game and at a dead end.
pub fn useful_move(board: &Board) -> Option<Hint> {
    explain(board, &nearest_progress(board)?)
}

/// Whether no useful move is left, which proves that the game is lost.
///
/// No draws, shifts of runs or cards taken back can then turn a card up or play one from the
/// stock, and no card can go to a foundation.
pub fn is_dead_end(board: &Board) -> bool {
    !board.is_won() && nearest_progress(board).is_none()
}

/// The first move of `line`, explained by those that follow.
pub fn explain(board: &Board, line: &[Move]) -> Option<Hint> {
    Some(Hint { mv: *line.first()?, reason: reason(board, line)? })
}

/// A move of cards, other than a draw.
struct Transfer {
    card: Card,
    from: PileType,
    onto: Option<Card>,
}

fn transfers(board: &Board, line: &[Move]) -> impl Iterator<Item = Transfer> {
    let each = line.iter().scan(board.clone(), |board, &mv| {
        let (from, to, count) = board.resolve(mv).ok()?;
        let card = *board.pile(from).iter().nth_back(count - 1)?;
        let onto = board.top(to).filter(|_| matches!(to, PileType::Tableau(_)));
        board.play(mv).ok()?;
        Some((mv != Move::Draw).then_some(Transfer { card, from, onto }))
    });
    each.flatten()
}

fn reason(board: &Board, line: &[Move]) -> Option<Reason> {
    use PileType::{Foundation, Stock, Tableau, Waste};
    let (from, to, count) = board.resolve(*line.first()?).ok()?;
    let mut later = transfers(board, line);
    if from == Stock || to == Stock {
        let wanted = later.find(|next| next.from == Waste)?.card;
        let toward = if from == Stock { Reason::DrawsToward } else { Reason::RecyclesToward };
        return Some(toward(wanted));
    }
    let card = later.next()?.card;
    let left = &board.pile(from)[..board.pile(from).len() - count];
    let hidden = |card| {
        PileType::columns().any(|pile| board.pile(pile)[..board.face_down(pile)].contains(&card))
    };
    let soon: Vec<Transfer> = later.take(4).filter(|next| !hidden(next.card)).collect();
    let next_on_it = soon.iter().find(|next| next.onto == Some(card)).map(|next| next.card);
    let uncovered = left.last().filter(|&&under| soon.iter().any(|next| next.card == under));
    Some(match (from, to, next_on_it, uncovered) {
        (Tableau(_), ..) if !left.is_empty() && left.len() == board.face_down(from) => {
            Reason::TurnsCardUp
        }
        (_, Foundation(_), ..) => Reason::BuildsFoundation,
        (Foundation(_), ..) => next_on_it.map_or(Reason::TakesBack, Reason::TakesBackFor),
        (Tableau(_), ..) if left.is_empty() => Reason::FreesColumn,
        (Waste, _, Some(next_on_it), _) => Reason::MakesPlaceFor(next_on_it),
        (Waste, ..) if card.rank() == Rank::KING => Reason::StartsColumn,
        (.., Some(&under)) => Reason::Uncovers(under),
        _ => Reason::BuildsColumn,
    })
}
