//! The moves that cannot be taken back, by which play is known never to go in circles.

use super::family::Family;
use crate::{
    cards::Rank,
    rules::{EmptyColumn, FoundationRule, Move, PileType, Position, StockRule},
};

/// An idea stops after this many moves that make progress, but for a streak, which is one idea.
const MOST_PROGRESS: usize = 4;

/// Whether no moves after the legal move `mv` can lead back to `position`.
///
/// That is so if it lowers a count that no move raises: the draws that a pass limit has left, the
/// cards of the stock and the waste, those of the reserve, or those that are not home for good. It
/// is also so if it takes a card from where no move could put it, and only a new row can.
pub fn is_progress(position: &Position, mv: Move) -> bool {
    use PileType::{Reserve, Stock, Waste};
    let Ok((from, to, count)) = position.resolve(mv) else { return false };
    let game = position.description();
    if mv == Move::Draw {
        // A draw of cards that were seen is part of the idea that it draws toward.
        return to.is_column() || position.recycles_left().is_some() && !position.stock_is_seen();
    }
    let waste_comes_back =
        game.waste_takes.is_some() && game.stock == Some(StockRule::ToWaste { is_face_up: true });
    let completes_suit = || {
        game.foundations == Some(FoundationRule::WholeSuits)
            && position.after(&[mv]).is_some_and(|next| next.cards_home() > position.cards_home())
    };
    matches!(mv, Move::Pair(..))
        || to.is_foundation() && !game.gives_back
        || from == Reserve
        || (matches!(from, Stock | Waste) || to == Waste) && !waste_comes_back
        || from.is_column() && leaves_for_good(position, from, count)
        || completes_suit()
}

/// Whether the top `count` cards of `column` could not be put back once they have left.
fn leaves_for_good(position: &Position, column: PileType, count: usize) -> bool {
    let cards = position.pile(column);
    let left = cards.len() - count;
    if left > 0 {
        return left == position.face_down(column)
            || !position.builds_on(cards[left], cards[left - 1]);
    }
    match position.description().columns.empty {
        EmptyColumn::Nothing => true,
        EmptyColumn::Any => false,
        EmptyColumn::King => position.steps_up(cards[0]) + 1 < Rank::COUNT,
        EmptyColumn::Reserve => position.top(PileType::Reserve).is_some(),
    }
}

/// How many moves of `line` make up its first idea, which ends in progress or a win. It is 0 if
/// there is neither. Once there is progress, the idea goes past no draw and no card that turns up.
pub fn first_purpose(position: &Position, line: &[Move]) -> usize {
    let family = Family::of(position.description());
    let most_progress = if family == Family::Streaks { usize::MAX } else { MOST_PROGRESS };
    let (mut position, mut length, mut progress) = (position.clone(), 0, 0);
    let mut has_sent_home = false;
    for (played, &mv) in (1..).zip(line) {
        let (unseen, home) = (position.unseen_count(), position.cards_home());
        let is_progress = is_progress(&position, mv);
        let is_another_purpose = match mv {
            Move::Draw => true,
            Move::ToFoundation(_) => false,
            _ => has_sent_home && !family.clears(),
        };
        if progress > 0 && is_another_purpose || position.play(mv).is_err() {
            break;
        }
        if is_progress || position.is_won() {
            (length, progress) = (played, progress + 1);
            has_sent_home |= position.cards_home() > home;
        }
        if progress == most_progress || progress > 0 && position.unseen_count() < unseen {
            break;
        }
    }
    length
}
