//! What the ideas of several games ask of a position.

use crate::{
    cards::Card,
    review::transfer::Transfer,
    rules::{PileType, Position},
};

pub fn columns(position: &Position) -> impl Iterator<Item = PileType> + Clone {
    position.description().column_piles()
}

/// The face-up card that the move leaves on top of its column.
pub fn uncovered(position: &Position, it: Transfer) -> Option<Card> {
    position.face_up(it.from).iter().nth_back(it.count).copied().filter(|_| it.from.is_column())
}

pub fn empties_column(position: &Position, it: Transfer) -> bool {
    it.from.is_column() && it.count == position.pile(it.from).len()
}

pub fn rank(card: Card) -> i32 {
    card.rank().value().into()
}

/// The places of a layout that are uncovered once the cards of `gone` have left.
pub fn places_freed(position: &Position, gone: &[PileType]) -> impl Iterator<Item = PileType> {
    let covered_by = &position.description().columns.covered_by;
    columns(position).zip(covered_by).filter_map(move |(under, over)| {
        let mut over = over.iter().map(|&it| PileType::Tableau(it));
        let is_freed = over.clone().any(|it| gone.contains(&it))
            && over.all(|it| gone.contains(&it) || position.top(it).is_none());
        is_freed.then_some(under)
    })
}

/// How many rows of a layout lie below `place`.
pub fn height(position: &Position, place: PileType) -> i32 {
    position.description().columns.rows[place.index()] as i32
}
