//! What the coach suggests in Klondike, and why.

mod ideas;
mod most_cards_up;
mod ranking;
mod reasons;
mod short_lines;

use std::cmp::Reverse;

use self::reasons::explain;
use super::functions::Adviser;
use crate::{
    cards::{Card, Rank},
    coach::Hint,
    rules::{Move, PileType, Position},
    solver::klondike::{COLUMNS, nearest_progress},
};

pub(super) const ADVISER: Adviser = Adviser {
    ideas: ideas::ideas,
    is_progress,
    explain,
    best_scoring_line: most_cards_up::most_cards_up,
    ..Adviser::SILENT
};

/// The move of a hasty player, who takes the nearest progress and sees the order of the stock.
///
/// Following it never goes in circles. It is `None` in a won game and at a dead end.
pub fn useful_move(board: &Position) -> Option<Hint> {
    explain(board, &nearest_progress(board)?)
}

/// Whether `mv` plays a card from the waste, or moves a column's first face-up card for good.
fn is_progress(board: &Position, mv: Move) -> bool {
    match board.resolve(mv) {
        Ok((PileType::Waste, ..)) => mv != Move::Draw,
        Ok((from @ PileType::Tableau(_), _, count)) => {
            let is_king = |card: &Card| card.rank() == Rank::KING;
            let can_return = board.face_down(from) == 0 && board.pile(from).iter().any(is_king);
            count == board.movable(from).len() && !can_return
        }
        _ => false,
    }
}

/// Whether `mv` turns up a card in a column.
fn turns_card(board: &Position, mv: Move) -> bool {
    matches!(board.resolve(mv), Ok((from @ PileType::Tableau(_), _, count))
        if board.face_down(from) > 0 && count == board.movable(from).len())
}

fn has_face_down_card(board: &Position) -> bool {
    COLUMNS.into_iter().any(|pile| board.face_down(pile) > 0)
}

fn is_seen(board: &Position, card: Card) -> bool {
    board.unseen_cards().all(|unseen| unseen != card)
}

/// The kings that have been seen and have no column of their own. Those that lie on the most
/// face-down cards come first, and then those of the waste, from the top.
fn waiting_kings(board: &Position) -> Vec<Card> {
    let mut columns: Vec<_> = COLUMNS.into_iter().filter(|&at| board.face_down(at) > 0).collect();
    columns.sort_by_key(|&pile| Reverse(board.face_down(pile)));
    let bases = columns.into_iter().filter_map(|pile| board.movable(pile).first());
    let can_come_round = board.recycles_left() != Some(0);
    let waste = board.pile(PileType::Waste).iter().rev();
    let waste = waste.take(if can_come_round { usize::MAX } else { 1 });
    let cards = bases.chain(waste).chain(board.pile(PileType::Stock).iter().rev()).copied();
    cards.filter(|&card| card.rank() == Rank::KING && is_seen(board, card)).collect()
}

/// The waiting king that the next column to be emptied would serve.
fn king_without_column(board: &Position) -> Option<Card> {
    let empty_columns = COLUMNS.into_iter().filter(|&pile| board.top(pile).is_none()).count();
    waiting_kings(board).get(empty_columns).copied()
}
