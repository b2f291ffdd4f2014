//! Lays out a numbered deal.

use super::{
    piles::Piles,
    state::{Position, Slots},
};
use crate::{
    cards::{Card, CardId, DealNumber, Rank},
    rules::{chosen::Rules, description::FoundationRule, pile::PileType},
};

impl Rules {
    /// The start of a numbered deal.
    pub fn deal(self, number: DealNumber) -> Position {
        let description = self.description();
        let mut deck: Vec<(Card, CardId)> =
            self.deck().into_iter().zip((0..).map(CardId)).collect();
        number.shuffle(&mut deck);
        let first_home = deck.iter().rposition(|&(card, _)| Some(card) == description.first_home);
        let first_home = first_home.map(|at| (PileType::Foundation(0), deck.remove(at)));

        let (stock, dealt) = deck.split_at(deck.len() - description.deal.len());
        let dealt = description.deal.iter().map(|&(pile, _)| pile).zip(dealt.iter().rev().copied());
        let stock = stock.iter().map(|&card| (PileType::Stock, card));
        let (slots, mut base) = (Slots::of(description), Rank::ACE);
        let mut place = |(mut pile, (card, id)): (PileType, (Card, CardId))| {
            if pile.is_foundation() && description.foundations == Some(FoundationRule::Suits) {
                (pile, base) = (PileType::foundation(card.suit()), card.rank());
            }
            (slots.of_pile(pile), card, id)
        };
        let cards: Vec<_> =
            first_home.into_iter().chain(dealt).chain(stock).map(&mut place).collect();

        let mut piles = Piles::new(&cards);
        for &(pile, is_face_down) in &description.deal {
            piles.face_down[slots.of_pile(pile)] += u8::from(is_face_down);
        }
        Position::new(self, piles, base)
    }
}

impl Position {
    /// A position of `piles` that no move has been made in, once all has happened that does so by
    /// itself.
    pub(super) fn new(rules: Rules, piles: Piles, base: Rank) -> Self {
        let description = rules.description();
        let slots = Slots::of(description);
        let mut position =
            Self { rules, description, piles, slots, base, recycles: 0, points: 0, streak: 0 };
        position.settle();
        position.points = position.starting_points();
        position
    }
}
