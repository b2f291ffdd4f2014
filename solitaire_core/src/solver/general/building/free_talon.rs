//! Proves a loss by a relaxed game, in which nearly every card of the stock and the waste can be had
//! at any time. Such a card is played only when another needs it to lie on, or to follow it up.
//!
//! It serves games whose columns are single runs in alternating colours, and are filled from a
//! reserve. Most of their positions differ only in which cards of the talon have been played, and
//! the relaxed game has one for them all. Each real move is a move here too, or changes nothing.

use std::iter::successors;

use hashbrown::HashTable;

use super::{
    board::{Board, HOME, is_card},
    facts::Facts,
};
use crate::{
    cards::{Card, Rank, Suit},
    rules::{Build, EmptyColumn},
    solver::{
        budget::{Budget, Stopped},
        card_set::CardSet,
        general::model::mix,
    },
};

/// One position is remembered for this much of a search's memory, which adds a sixth to it.
const BYTES_PER_POSITION: usize = 450;

/// A position of the relaxed game. Ranks count from the one that starts the foundations.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Relaxed {
    in_columns: CardSet,
    /// The bottom card of each column.
    bases: CardSet,
    up: CardSet,
    /// The first cards of the talon, which keep their order, and the last of them, which is in play.
    ordered: CardSet,
    shown: CardSet,
    in_reserve: u8,
}

/// Decides positions of the relaxed game, and remembers them.
pub struct FreeTalon {
    /// Each card, by its number.
    cards: Vec<CardSet>,
    /// The waste from its bottom and then the stock, as they were at the start, and their set.
    row: Vec<CardSet>,
    talon: CardSet,
    /// The reserve, from its bottom.
    reserve: Vec<CardSet>,
    can_win: HashTable<(Relaxed, bool)>,
}

impl FreeTalon {
    /// The relaxed game for a search from `start`, if that is of this family.
    pub fn new<const N: usize>(facts: &Facts<N>, start: &Board<N>) -> Option<Self> {
        let pile = |top| pile(facts, start, top);
        let is_one_run = |&top: &u8| {
            is_card(top) && pile(top).zip(pile(top).skip(1)).all(|(a, b)| facts.is_run(start, a, b))
        };
        let is_served = facts.are_holders_alike(start)
            && (facts.build, facts.empty)
                == (Some(Build::AlternatingColours), EmptyColumn::Reserve)
            && facts.has_each_face_once
            && !facts.gives_back
            && start.tops[..facts.columns].iter().all(is_one_run);
        is_served.then(|| {
            let of_rank = |rank| Suit::ALL.map(|suit| CardSet::single(Card::new(rank, suit)));
            let cards: Vec<CardSet> = Rank::all().flat_map(of_rank).collect();
            let single = |card: u8| cards[usize::from(card)];
            let mut reserve: Vec<_> = pile(start.tops[facts.reserve]).map(single).collect();
            reserve.reverse();
            let row: Vec<_> = facts.talon.iter().copied().map(single).collect();
            let talon = row.iter().copied().collect();
            Self { cards, row, talon, reserve, can_win: HashTable::new() }
        })
    }

    /// Whether the relaxed game can be won from `board`.
    pub fn may_win<const N: usize>(
        &mut self,
        facts: &Facts<N>,
        board: &Board<N>,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let single = |card: u8| self.cards[usize::from(card)];
        let piles = board.tops[..facts.columns].iter().map(|&top| pile(facts, board, top));
        let is_home = |&card: &u8| board.places[usize::from(card)] == HOME;
        // A draw of three never shows the first two cards before the one after them has gone.
        let count = facts.draw.min(if board.in_waste > 0 { board.in_waste.into() } else { N });
        let first = facts.in_talon(board, 0..self.row.len()).take(count).map(|at| self.row[at]);
        let first = first.filter(|_| facts.draw > 1);
        let position = Relaxed {
            in_columns: piles.clone().flatten().map(single).collect(),
            bases: piles.filter_map(Iterator::last).map(single).collect(),
            up: (0..N as u8).filter(is_home).map(single).collect(),
            ordered: first.clone().collect(),
            shown: first.last().unwrap_or_default(),
            in_reserve: board.in_reserve,
        };
        if self.has_filled(1, budget) {
            // Losses take the longest to prove again, so they stay unless they take half the room.
            self.can_win.retain(|&mut (_, wins)| !wins);
            if self.has_filled(2, budget) {
                self.can_win.clear();
            }
        }
        self.search(position, budget)
    }

    /// Whether the reserve can be cleared from `position`. No move can be taken back, so this ends.
    /// Once the memory is full, the answer is that it can, as that prunes nothing.
    fn search(&mut self, position: Relaxed, budget: &mut Budget) -> Result<bool, Stopped> {
        let Some(top) = position.in_reserve.checked_sub(1) else { return Ok(true) };
        let hash = position.hash();
        match self.can_win.find(hash, |(known, _)| *known == position) {
            Some(&(_, wins)) => return Ok(wins),
            None if self.has_filled(1, budget) => return Ok(true),
            None => budget.spend(0)?,
        }
        let Relaxed { in_columns, bases, up, shown, .. } = position;
        let next = self.reserve[usize::from(top)];
        let safe = ((in_columns | next) & up.next_up()).iter().find(|card| card.is_spare(up));
        let at_hand = up | self.free_cards(position);
        let to_columns = [next].into_iter().chain(bases.iter()).map(|card| (card, false));
        let goes_up = |card: &CardSet| card.lower_in_suit().is_subset_of(at_hand);
        let to_home = (next | in_columns | shown).iter().filter(goes_up).map(|card| (card, true));
        let others = to_columns.chain(to_home).chain(shown.iter().map(|card| (card, false)));
        let moves = safe.map(|card| (card, true)).into_iter();
        let mut wins = false;
        for (card, goes_up) in moves.chain(others.take_while(|_| safe.is_none())) {
            let mut after = self.without(position, card, next);
            if goes_up {
                after.up |= card | card.lower_in_suit();
            } else {
                after.in_columns |= card;
            }
            let fills = if card.intersects(bases) { next } else { CardSet::EMPTY };
            wins = self.can_be_laid_out(after) && self.lay_out(after, fills, budget)?;
            if wins {
                break;
            }
        }
        self.can_win.insert_unique(hash, (position, wins), |(known, _)| known.hash());
        Ok(wins)
    }

    /// Whether the known positions take all their room, or one of as many equal `parts` of it.
    fn has_filled(&self, parts: usize, budget: &Budget) -> bool {
        self.can_win.len() * parts >= budget.bytes() / BYTES_PER_POSITION
    }

    /// `position` while `card` is picked up. `next` is the top of the reserve.
    fn without(&self, mut position: Relaxed, card: CardSet, next: CardSet) -> Relaxed {
        position.in_columns &= !card;
        position.bases &= !card;
        position.in_reserve -= u8::from(card == next);
        if card == position.shown {
            position.ordered &= !card;
            let is_ordered = |card: &CardSet| card.intersects(position.ordered);
            position.shown = self.row.iter().copied().rfind(is_ordered).unwrap_or_default();
        }
        position
    }

    /// The cards that can be had at any time.
    fn free_cards(&self, position: Relaxed) -> CardSet {
        self.talon & !(position.in_columns | position.up | position.ordered)
    }

    /// Whether enough cards are free for all in the columns but the bases to have one to lie on.
    fn can_be_laid_out(&self, mut position: Relaxed) -> bool {
        loop {
            let wanted = position.lacking_pairs();
            let found = wanted & self.free_cards(position);
            if wanted.is_empty() || found.pairs() != wanted {
                let kings = position.in_columns & CardSet::KINGS;
                return wanted.is_empty() && kings.is_subset_of(position.bases);
            }
            position.in_columns |= found.one_of_each_pair();
        }
    }

    /// Whether some choice of those free cards wins. The card `fills`, if any, then takes a column.
    fn lay_out(
        &mut self,
        mut position: Relaxed,
        fills: CardSet,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let wanted = position.lacking_pairs().lowest().pairs();
        if wanted.is_empty() {
            position.in_columns |= fills;
            position.bases |= fills;
            position.in_reserve -= u8::from(!fills.is_empty());
            return self.search(position, budget);
        }
        for card in (wanted & self.free_cards(position)).iter() {
            let with_card = Relaxed { in_columns: position.in_columns | card, ..position };
            if self.lay_out(with_card, fills, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Relaxed {
    /// The pairs of twins of which the columns have too few for the cards that must lie on them.
    fn lacking_pairs(self) -> CardSet {
        self.in_columns.pairs_too_few_for(self.in_columns & !self.bases)
    }

    fn hash(self) -> u64 {
        let sets = [self.in_columns, self.bases, self.up, self.ordered];
        sets.into_iter().map(CardSet::bits).fold(0, mix)
    }
}

/// The cards of the pile whose top is `top`, from there down.
fn pile<const N: usize>(
    facts: &Facts<N>,
    board: &Board<N>,
    top: u8,
) -> impl Iterator<Item = u8> + Clone {
    let places = successors(Some(top), |&card| is_card(card).then(|| facts.below(board, card)));
    places.filter(|&place| is_card(place))
}
