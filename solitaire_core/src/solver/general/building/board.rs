//! A position as what each card lies on, so that moving any number of cards changes one byte.

use std::array;

use crate::solver::general::model::mix;

/// The most piles that cards are stacked in: the columns, then the cells, then the reserve.
pub const MAX_PILES: usize = 19;

// A place below these is the card that is lain on.
/// The place of a card that is on a foundation.
pub const HOME: u8 = 104;
/// That of one in the stock or the waste.
pub const TALON: u8 = 105;
/// That of a face-down card of a column, which still lies where it started.
pub const DOWN: u8 = 106;
/// That of a card in a cell, and the top of an empty cell.
pub const CELL: u8 = 107;
/// That of the reserve's bottom card, and the top of an empty reserve.
pub const RESERVE: u8 = 108;
/// With a column's index added, that of its bottom card, and its top while it is empty.
pub const FLOOR: u8 = 109;
/// Added to the place of a card that has been put on one that it fits. Where
/// [holders are alike](super::facts::Facts::are_holders_alike), it marks the cards of each top run.
pub const LOOSE: u8 = 128;

/// Whether `place` is a card.
pub const fn is_card(place: u8) -> bool {
    place < HOME
}

/// A position of `N` cards, which are numbered by rank.
#[derive(Clone)]
pub struct Board<const N: usize> {
    /// Where each card is.
    pub places: [u8; N],
    /// The top card of each pile.
    pub tops: [u8; MAX_PILES],
    /// The height of each suit's foundation, and then of its second, which is never higher.
    pub heights: [u8; 8],
    /// The cards of the talon before this index have been drawn or dealt. In a game with a waste,
    /// the last of them is its top card.
    pub drawn: u8,
    /// How many cards are in the waste, and in the stock and the waste together.
    pub in_waste: u8,
    pub in_talon: u8,
    pub in_reserve: u8,
    pub recycles_left: u8,
    /// How many cards are not home.
    pub left: u8,
    pub moves: u16,
}

impl<const N: usize> Board<N> {
    /// The places, with all loose cards alike if `merges_loose`, and all columns if `merges_floors`.
    #[inline]
    pub fn key(&self, merges_loose: bool, merges_floors: bool) -> [u8; N] {
        let loose = if merges_loose { LOOSE } else { u8::MAX };
        let floor = if merges_floors { FLOOR } else { LOOSE };
        array::from_fn(|card| {
            let place = self.places[card];
            place.min(if place >= LOOSE { loose } else { floor })
        })
    }

    /// A key in which all loose cards and all columns are alike, and so are copies.
    #[inline]
    pub fn rough_key(&self) -> [u8; N] {
        let mut key = self.key(true, true);
        if N > 52 {
            let pairs = key.as_chunks_mut().0.iter_mut();
            pairs.for_each(|[a, b]| (*a, *b) = (u8::min(*a, *b), u8::max(*a, *b)));
        }
        key
    }
}

/// A hash of a board's [key](Board::key).
#[inline]
pub fn hash<const N: usize>(key: &[u8; N]) -> u64 {
    let (words, rest) = key.as_chunks();
    let last = rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    words.iter().fold(mix(0, last), |hash, &word| mix(hash, u64::from_le_bytes(word)))
}
