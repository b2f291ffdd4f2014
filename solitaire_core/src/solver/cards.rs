//! Sets of cards as bits.
//!
//! A rank takes four bits, and twins (one rank, one colour) are neighbours. The two colours swap
//! places from rank to rank, so the pair that a card fits on is always four bits higher.

use crate::{Board, Card, PileType, Suit};

/// A set of cards. A single card is a set of one.
pub type Cards = u64;

pub const DECK: Cards = (1 << 52) - 1;
pub const KINGS: Cards = 0xf << 48;
const ACES: Cards = 0xf;
const FIRST_TWINS: Cards = 0x5555_5555_5555_5555;
const LOW_PAIRS: Cards = 0x3333_3333_3333_3333;
const SUITS: [Cards; 4] =
    [0x1_4141_4141_4141, 0x2_8282_8282_8282, 0x4_1414_1414_1414, 0x8_2828_2828_2828];

pub const fn bit(card: Card) -> Cards {
    let rank = card.rank().value() as usize - 1;
    let suit = match card.suit() {
        Suit::Clubs => 0,
        Suit::Spades => 1,
        Suit::Diamonds => 2,
        Suit::Hearts => 3,
    };
    SUITS[suit] & (0xf << (4 * rank))
}

pub fn set_of(cards: &[Card]) -> Cards {
    cards.iter().fold(0, |set, &card| set | bit(card))
}

pub fn on_foundations(board: &Board) -> Cards {
    PileType::foundations().fold(0, |set, pile| set | set_of(board.pile(pile)))
}

/// The place of a set's lowest bit.
pub const fn index(set: u64) -> usize {
    set.trailing_zeros() as usize
}

pub const fn lowest(set: u64) -> u64 {
    set & set.wrapping_neg()
}

pub const fn highest(set: u64) -> u64 {
    if set == 0 { 0 } else { 1 << set.ilog2() }
}

/// A set's members, lowest first.
pub fn each(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let first = lowest(set);
        set ^= first;
        (first != 0).then_some(first)
    })
}

pub const fn twins(set: Cards) -> Cards {
    (set & FIRST_TWINS) << 1 | (set >> 1) & FIRST_TWINS
}

/// The set with its twins.
pub const fn pairs(set: Cards) -> Cards {
    set | twins(set)
}

/// Counts each pair as `00`, `01` or `11`, so that `a & !b` shows where `a` has more than `b`.
pub const fn tally(set: Cards) -> u64 {
    let other = twins(set);
    (set | other) & FIRST_TWINS | set & other
}

/// The whole suit of one card.
pub const fn suit_of(card: Cards) -> Cards {
    let place = index(card);
    SUITS[(place ^ (place >> 1 & 2)) & 3]
}

/// The cards of its suit that go up before one card.
pub const fn before(card: Cards) -> Cards {
    suit_of(card) & (card - 1)
}

/// The foundations `up` once `card`, and all above it, have been taken back.
pub const fn without(up: Cards, card: Cards) -> Cards {
    up & (!suit_of(card) | (card - 1))
}

/// The cards that those of `set` follow in their suits.
pub const fn predecessors(set: Cards) -> Cards {
    (set & !LOW_PAIRS & !ACES) >> 6 | (set & LOW_PAIRS & !ACES) >> 2
}

/// The cards that follow those of `set` in their suits.
const fn successors(set: Cards) -> Cards {
    ((set & LOW_PAIRS) << 6 | (set & !LOW_PAIRS) << 2) & DECK
}

/// The cards that the foundations `up` take next.
pub const fn next_up(up: Cards) -> Cards {
    (successors(up) | ACES) & !up
}

/// The top card of each foundation.
pub fn tops(up: Cards) -> Cards {
    SUITS.iter().fold(0, |set, suit| set | highest(up & suit))
}

/// The highest foundations that can be built from `set`.
pub fn stacked(set: Cards) -> Cards {
    SUITS.iter().fold(0, |up, suit| up | suit & lowest(suit & !set).wrapping_sub(1))
}

/// Whether, with foundations `up`, all that could be built on `card` can go up instead.
pub const fn is_spare(card: Cards, up: Cards) -> bool {
    let rank_start = 1 << (index(card) & !3);
    let own_colour = pairs(suit_of(card));
    let (two_lower, three_lower) = ((rank_start - 1) >> 4, (rank_start - 1) >> 8);
    (two_lower & !own_colour | three_lower) & !up == 0
}
