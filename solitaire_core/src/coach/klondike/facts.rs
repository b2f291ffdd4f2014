//! What can be seen of a position and of a move, which ideas and reasons are made from.

use std::cmp::Reverse;

use crate::{
    cards::{Card, Rank},
    rules::{Move, PileType, Position},
    solver::klondike::COLUMNS,
};

/// Whether `mv` plays a card from the waste, or moves a column's first face-up card for good.
pub fn is_progress(position: &Position, mv: Move) -> bool {
    match position.resolve(mv) {
        Ok((PileType::Waste, ..)) => mv != Move::Draw,
        Ok((from @ PileType::Tableau(_), _, count)) => {
            let is_king = |card: &Card| card.rank() == Rank::KING;
            let can_return =
                position.face_down(from) == 0 && position.pile(from).iter().any(is_king);
            count == position.movable(from).len() && !can_return
        }
        _ => false,
    }
}

/// Whether `mv` turns up a card in a column.
pub fn turns_card(position: &Position, mv: Move) -> bool {
    matches!(position.resolve(mv), Ok((from @ PileType::Tableau(_), _, count))
        if position.face_down(from) > 0 && count == position.movable(from).len())
}

pub fn has_face_down_card(position: &Position) -> bool {
    COLUMNS.into_iter().any(|pile| position.face_down(pile) > 0)
}

pub fn is_seen(position: &Position, card: Card) -> bool {
    position.unseen_cards().all(|unseen| unseen != card)
}

/// The kings that have been seen and have no column of their own. Those that lie on the most
/// face-down cards come first, and then those of the waste, from the top.
pub fn waiting_kings(position: &Position) -> Vec<Card> {
    let mut columns: Vec<_> =
        COLUMNS.into_iter().filter(|&at| position.face_down(at) > 0).collect();
    columns.sort_by_key(|&pile| Reverse(position.face_down(pile)));
    let bases = columns.into_iter().filter_map(|pile| position.movable(pile).first());
    let can_come_round = position.recycles_left() != Some(0);
    let waste = position.pile(PileType::Waste).iter().rev();
    let waste = waste.take(if can_come_round { usize::MAX } else { 1 });
    let cards = bases.chain(waste).chain(position.pile(PileType::Stock).iter().rev()).copied();
    cards.filter(|&card| card.rank() == Rank::KING && is_seen(position, card)).collect()
}

/// The waiting king that the next column to be emptied would serve.
pub fn king_without_column(position: &Position) -> Option<Card> {
    waiting_kings(position).get(position.empty_columns()).copied()
}
