//! The cards that the player has not seen.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::state::Position;
use crate::{cards::Card, rules::pile::PileType};

impl Position {
    /// Whether the player has seen every card of the stock, as they have after one pass.
    pub fn stock_is_seen(&self) -> bool {
        self.recycles > 0 || self.face_down(PileType::Stock) == 0
    }

    /// The cards that the player has not seen: those face down in the columns and the reserve, and
    /// those of the stock that have never been drawn.
    pub fn unseen_cards(&self) -> impl Iterator<Item = Card> {
        self.unseen_places().map(|index| self.piles.get(index).0)
    }

    /// How many cards the player has not seen.
    pub fn unseen_count(&self) -> usize {
        let face_down: usize = self.piles.face_down.iter().map(|&count| usize::from(count)).sum();
        face_down - if self.stock_is_seen() { self.face_down(PileType::Stock) } else { 0 }
    }

    /// A position that looks the same to the player, with the cards not yet seen dealt afresh.
    /// The result does not depend on where those cards really lie.
    pub fn with_unseen_shuffled(&self, rng: &mut impl Rng) -> Self {
        let mut unseen: Vec<_> = self.unseen_places().map(|index| self.piles.get(index)).collect();
        unseen.sort_unstable();
        unseen.shuffle(rng);
        let mut position = self.clone();
        for (index, (card, id)) in self.unseen_places().zip(unseen) {
            position.piles.put(index, card, id);
        }
        position
    }

    /// As [`Self::with_unseen_shuffled`], in the order that has this `number`.
    pub(crate) fn with_shuffle(&self, number: usize) -> Self {
        self.with_unseen_shuffled(&mut Xoshiro256PlusPlus::seed_from_u64(number as u64))
    }

    /// Where the unseen cards are among all the cards. Grades and reviews are seeded, and so
    /// depend on this order, in which a stock that deals to the columns follows them.
    fn unseen_places(&self) -> impl Iterator<Item = usize> {
        let stock = (!self.stock_is_seen()).then_some(PileType::Stock);
        let is_last = self.description.deals_rows();
        let (first, last) = if is_last { (None, stock) } else { (stock, None) };
        let piles = first.into_iter().chain([PileType::Reserve]);
        piles.chain(self.description.column_piles()).chain(last).flat_map(|pile| {
            let slot = self.slots.of_pile(pile);
            self.piles.range(slot..slot + 1).take(self.face_down(pile))
        })
    }
}
