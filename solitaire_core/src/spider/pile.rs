//! A pile in which twins are told apart.

use crate::{Card, CardId, position::top_run};

/// Cards, bottom first, each with its id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pile {
    cards: Vec<Card>,
    ids: Vec<CardId>,
    face_down: usize,
}

impl Pile {
    /// A pile of `cards`, all face down.
    pub fn face_down_of(cards: impl IntoIterator<Item = (Card, CardId)>) -> Self {
        let (cards, ids): (Vec<_>, _) = cards.into_iter().unzip();
        Self { face_down: cards.len(), cards, ids }
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn ids(&self) -> &[CardId] {
        &self.ids
    }

    /// How many cards, from the bottom, are face down.
    pub fn face_down(&self) -> usize {
        self.face_down
    }

    /// The face-up cards on top that run down in one suit.
    pub fn top_run(&self) -> &[Card] {
        let follows =
            |card: Card, onto: Card| card.suit() == onto.suit() && card.is_just_below(onto);
        top_run(&self.cards[self.face_down..], follows)
    }

    /// Takes off the top `count` cards, which are then face up.
    pub fn take(&mut self, count: usize) -> Self {
        let left = self.cards.len().saturating_sub(count);
        self.face_down = self.face_down.min(left);
        Self { cards: self.cards.split_off(left), ids: self.ids.split_off(left), face_down: 0 }
    }

    /// The same cards, with the top one at the bottom.
    pub fn reversed(mut self) -> Self {
        self.cards.reverse();
        self.ids.reverse();
        self
    }

    /// Lays the cards of `other` on top, face up.
    pub fn put(&mut self, other: Self) {
        self.cards.extend(other.cards);
        self.ids.extend(other.ids);
    }

    /// The face-down cards, each with its id.
    pub fn hidden(&self) -> impl Iterator<Item = (Card, CardId)> {
        self.cards.iter().copied().zip(self.ids.iter().copied()).take(self.face_down)
    }

    /// Puts the next of `cards` in the places of the face-down ones.
    pub fn replace_hidden(&mut self, cards: impl Iterator<Item = (Card, CardId)>) {
        for (at, (card, id)) in (0..self.face_down).zip(cards) {
            (self.cards[at], self.ids[at]) = (card, id);
        }
    }

    /// Turns the top card up if it is face down, and returns it then.
    pub fn turn_up(&mut self) -> Option<Card> {
        let &card = self.cards.last().filter(|_| self.face_down == self.cards.len())?;
        self.face_down -= 1;
        Some(card)
    }
}
