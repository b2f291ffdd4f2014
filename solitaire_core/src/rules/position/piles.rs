//! The cards of all the piles in one array, so that a position is copied without allocating.

use std::ops::Range;

use crate::{
    cards::{Card, CardId},
    rules::description::{MAX_CARDS, MAX_PILES},
};

/// Piles by their slots, which follow the order of [`PileType`](crate::PileType).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Piles {
    /// One pile after another, each with its bottom card first.
    cards: [Card; MAX_CARDS],
    ids: [CardId; MAX_CARDS],
    /// Where each pile starts, and where the last one ends.
    starts: [u8; MAX_PILES + 1],
    /// How many cards of each pile, from the bottom, are face down.
    pub face_down: [u8; MAX_PILES],
}

impl Piles {
    /// Piles of `cards`, each with its slot, which lie in the order given. None is face down.
    pub fn new(cards: &[(usize, Card, CardId)]) -> Self {
        let mut starts = [0; MAX_PILES + 1];
        cards.iter().for_each(|&(slot, ..)| starts[slot + 1] += 1);
        (1..=MAX_PILES).for_each(|slot| starts[slot] += starts[slot - 1]);
        let (unused, face_down) = ([Card::ALL[0]; MAX_CARDS], [0; MAX_PILES]);
        let mut piles = Self { cards: unused, ids: [CardId(0); MAX_CARDS], starts, face_down };
        for &(slot, card, id) in cards {
            piles.put(starts[slot].into(), card, id);
            starts[slot] += 1;
        }
        piles
    }

    /// Where the piles of `slots` lie in the array.
    pub fn range(&self, slots: Range<usize>) -> Range<usize> {
        self.starts[slots.start].into()..self.starts[slots.end].into()
    }

    pub fn cards(&self, slot: usize) -> &[Card] {
        &self.cards[self.range(slot..slot + 1)]
    }

    pub fn ids(&self, slot: usize) -> &[CardId] {
        &self.ids[self.range(slot..slot + 1)]
    }

    /// The card at `index` of the array.
    pub fn get(&self, index: usize) -> (Card, CardId) {
        (self.cards[index], self.ids[index])
    }

    /// Replaces the card at `index` of the array.
    pub fn put(&mut self, index: usize, card: Card, id: CardId) {
        (self.cards[index], self.ids[index]) = (card, id);
    }

    /// Moves the top `count` cards of one pile to another.
    pub fn transfer(&mut self, from: usize, to: usize, count: usize) {
        let (from_end, to_end) = (usize::from(self.starts[from + 1]), self.starts[to + 1].into());
        if from < to {
            self.cards[from_end - count..to_end].rotate_left(count);
            self.ids[from_end - count..to_end].rotate_left(count);
            self.starts[from + 1..=to].iter_mut().for_each(|start| *start -= count as u8);
        } else {
            self.cards[to_end..from_end].rotate_right(count);
            self.ids[to_end..from_end].rotate_right(count);
            self.starts[to + 1..=from].iter_mut().for_each(|start| *start += count as u8);
        }
    }

    /// The same, as if the cards were moved one at a time.
    pub fn transfer_reversed(&mut self, from: usize, to: usize, count: usize) {
        self.transfer(from, to, count);
        let end = usize::from(self.starts[to + 1]);
        self.cards[end - count..end].reverse();
        self.ids[end - count..end].reverse();
    }

    /// Whether the same cards lie the same way in both, whichever copy of a card is where.
    pub fn look_the_same(&self, other: &Self) -> bool {
        self.starts == other.starts
            && self.cards == other.cards
            && self.face_down == other.face_down
    }
}
