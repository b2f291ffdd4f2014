//! One particular card on the table.

use crate::{
    cards::{Card, CardId},
    rules::{PileType, Position},
};

/// A card that the coach names. Its id tells it from its copies on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedCard {
    /// The card.
    pub card: Card,
    /// Which copy it is.
    pub id: CardId,
}

impl NamedCard {
    /// The cards of `pile`, bottom first.
    pub(crate) fn all_of(
        position: &Position,
        pile: PileType,
    ) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        let cards = position.pile(pile).iter().zip(position.card_ids(pile));
        cards.map(|(&card, &id)| Self { card, id })
    }

    /// The card of `pile` that has `depth` cards on it, if it is face up.
    pub(super) fn shown_at(position: &Position, pile: PileType, depth: usize) -> Option<Self> {
        Self::all_of(position, pile).skip(position.face_down(pile)).nth_back(depth)
    }
}
