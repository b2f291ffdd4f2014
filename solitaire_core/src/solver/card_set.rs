//! Sets of cards as bits.
//!
//! A rank takes four bits, and twins (one rank, one colour) are neighbours. The two colours swap
//! places from rank to rank, so the pair that a card fits on is always four bits higher.
//!
//! Throughout the solvers, a set called `up` holds the cards that are on the foundations.

use super::bit_set::bit_set;
use crate::{
    cards::{Card, Suit},
    rules::{PileType, Position},
};

bit_set! {
    /// A set of cards.
    CardSet
}

const RANK_BITS: u32 = 4;
const ACES: u64 = 0xf;
/// The lower bit of every pair of twins.
const FIRST_TWINS: u64 = 0x5555_5555_5555_5555;
/// The lower pair of twins in every rank.
const LOW_PAIRS: u64 = 0x3333_3333_3333_3333;
/// Clubs, spades, diamonds and hearts.
const SUITS: [CardSet; 4] = [
    CardSet(0x1_4141_4141_4141),
    CardSet(0x2_8282_8282_8282),
    CardSet(0x4_1414_1414_1414),
    CardSet(0x8_2828_2828_2828),
];

impl CardSet {
    pub const DECK: Self = Self((1 << 52) - 1);
    pub const KINGS: Self = Self(0xf << 48);
    pub const ACES_TO_FOURS: Self = Self(0xffff);

    pub const fn single(card: Card) -> Self {
        let rank = card.rank().value() as u32 - 1;
        let suit = match card.suit() {
            Suit::Clubs => 0,
            Suit::Spades => 1,
            Suit::Diamonds => 2,
            Suit::Hearts => 3,
        };
        Self(SUITS[suit].0 & (ACES << (RANK_BITS * rank)))
    }

    pub fn of(cards: &[Card]) -> Self {
        cards.iter().copied().map(Self::single).collect()
    }

    pub fn on_foundations(position: &Position) -> Self {
        Suit::ALL
            .into_iter()
            .map(|suit| Self::of(position.pile(PileType::foundation(suit))))
            .collect()
    }

    /// The rank of the lowest card, from 0 for an ace. For the empty set it is 16.
    pub const fn lowest_rank(self) -> usize {
        self.index() / RANK_BITS as usize
    }

    /// How many cards this run has, which its ranks tell sooner than a count of its bits.
    pub const fn run_len(self) -> usize {
        ((self.0 | 1).ilog2() as usize / RANK_BITS as usize + 1).saturating_sub(self.lowest_rank())
    }

    /// How many kings the set has.
    pub const fn count_kings(self) -> u8 {
        // The counts come from a table, as baseline x86-64 has no instruction that counts bits.
        const BIT_COUNTS: u64 = 0x4332_3221_3221_2110;
        let kings = (self.0 & Self::KINGS.0) >> 48;
        (BIT_COUNTS >> (4 * kings) & 7) as u8
    }

    /// The twin of each card.
    pub const fn twins(self) -> Self {
        Self((self.0 & FIRST_TWINS) << 1 | (self.0 >> 1) & FIRST_TWINS)
    }

    /// The cards together with their twins.
    pub const fn pairs(self) -> Self {
        Self(self.0 | self.twins().0)
    }

    /// These cards, less the second twin wherever they have both.
    pub const fn one_of_each_pair(self) -> Self {
        Self(self.0 & !((self.0 & FIRST_TWINS) << 1))
    }

    /// The cards that these fit on.
    pub const fn holders(self) -> Self {
        Self(self.pairs().0 << RANK_BITS)
    }

    /// For each card, the one of its two holders that has the same place in its pair.
    pub const fn aligned_holders(self) -> Self {
        Self(self.0 << RANK_BITS)
    }

    /// The cards whose [`Self::aligned_holders`] these are.
    pub const fn aligned_fitting(self) -> Self {
        Self(self.0 >> RANK_BITS)
    }

    /// The cards that fit on these, which must be whole pairs.
    pub const fn fitting_on_pairs(self) -> Self {
        Self(self.0 >> RANK_BITS)
    }

    /// The cards that fit on these.
    pub const fn fitting(self) -> Self {
        self.pairs().fitting_on_pairs()
    }

    /// The pairs of which this set has more cards than `held` has cards to lie on them.
    pub const fn pairs_with_room(self, held: Self) -> Self {
        Self(self.pair_counts() & !(held.pair_counts() << RANK_BITS)).pairs()
    }

    /// The pairs of which this set has fewer cards than `held` has cards to lie on them.
    pub const fn pairs_too_few_for(self, held: Self) -> Self {
        Self(held.pair_counts() << RANK_BITS & !self.pair_counts() & Self::DECK.0).pairs()
    }

    /// Counts each pair as `00`, `01` or `11`, so that `a & !b` shows where `a` has more than `b`.
    const fn pair_counts(self) -> u64 {
        let twins = self.twins().0;
        (self.0 | twins) & FIRST_TWINS | self.0 & twins
    }

    /// The whole suit of this one card.
    pub const fn suit(self) -> Self {
        // In every second rank the colours are swapped, which the rank's lowest bit undoes.
        let index = self.index();
        let colour_swap = index >> 1 & 2;
        SUITS[(index ^ colour_swap) & 3]
    }

    /// The cards of its suit that go up before this one card.
    pub fn lower_in_suit(self) -> Self {
        self.suit() & self.below()
    }

    /// The cards of its suit that go up after this one card.
    pub fn higher_in_suit(self) -> Self {
        self.suit() & !self.and_below()
    }

    /// These foundations once `card`, and all above it, have been taken back.
    pub fn after_taking_back(self, card: Self) -> Self {
        self & (!card.suit() | card.below())
    }

    /// The cards that these follow in their suits.
    pub const fn predecessors(self) -> Self {
        let cards = self.0 & !ACES;
        Self((cards & !LOW_PAIRS) >> 6 | (cards & LOW_PAIRS) >> 2)
    }

    /// The cards that follow these in their suits.
    pub const fn successors(self) -> Self {
        Self(((self.0 & LOW_PAIRS) << 6 | (self.0 & !LOW_PAIRS) << 2) & Self::DECK.0)
    }

    /// The cards that these foundations take next.
    pub const fn next_up(self) -> Self {
        Self((self.successors().0 | ACES) & !self.0)
    }

    /// The top card of each of these foundations.
    pub fn tops(self) -> Self {
        SUITS.iter().map(|&suit| (self & suit).highest()).collect()
    }

    /// The highest foundations that can be built from these cards.
    pub fn buildable_foundations(self) -> Self {
        let up_to_first_gap = |&suit: &Self| suit & (suit & !self).lowest().below();
        SUITS.iter().map(up_to_first_gap).collect()
    }

    /// Whether, with foundations `up`, all that could be built on this one card can go up instead.
    pub const fn is_spare(self, up: Self) -> bool {
        let lower_ranks = (1 << (self.index() & !3)) - 1;
        let own_colour = self.suit().pairs().0;
        let two_lower = lower_ranks >> RANK_BITS;
        let three_lower = lower_ranks >> (2 * RANK_BITS);
        Self(two_lower & !own_colour | three_lower).is_subset_of(up)
    }
}
