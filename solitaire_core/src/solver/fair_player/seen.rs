//! Which cards a player had seen when they began to think.

use crate::{
    cards::{Card, CardId},
    rules::{PileType, Position},
};

/// The cards seen in one position. A card that a line of thought turns up stays unseen.
#[derive(Clone, Copy)]
pub struct Seen(u128);

impl Seen {
    pub fn of(position: &Position) -> Self {
        let hides = |&pile: &PileType| pile != PileType::Stock || !position.stock_is_seen();
        let piles = position.grid().piles().filter(hides);
        let unseen = piles.flat_map(|pile| &position.card_ids(pile)[..position.face_down(pile)]);
        Self(unseen.fold(u128::MAX, |seen, id| seen & !(1 << id.index())))
    }

    pub const fn has(self, id: CardId) -> bool {
        self.0 >> id.index() & 1 == 1
    }

    /// The top card of `pile`, if it has one that was seen.
    pub fn top(self, position: &Position, pile: PileType) -> Option<Card> {
        position.card_ids(pile).last().filter(|&&id| self.has(id)).and(position.top(pile))
    }

    /// The cards of `pile`, bottom first, with `None` for each that was not seen.
    pub fn cards(self, position: &Position, pile: PileType) -> impl Iterator<Item = Option<Card>> {
        let cards = position.pile(pile).iter().zip(position.card_ids(pile));
        cards.map(move |(&card, &id)| self.has(id).then_some(card))
    }
}
