//! A card in the form that the search needs.

use crate::cards::{Card, Rank};

/// A card's rank and suit, packed so that the next card of a suit is the next number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face(u8);

impl Face {
    /// The top of an empty column.
    pub const NONE: Self = Self(0);
    /// A card that the player has not seen. It fits on nothing, and nothing fits on it.
    pub const UNSEEN: Self = Self(15);
    /// One more than the highest code. Each suit has 16 in a row.
    pub const CODES: usize = 64;

    /// The rank, from 1 for an ace. It is always below 16.
    pub const fn rank(self) -> usize {
        (self.0 & 15) as usize
    }

    pub const fn is_king(self) -> bool {
        self.rank() == Rank::KING.value() as usize
    }

    /// The card of the same suit that is `ranks` higher.
    pub const fn higher(self, ranks: u8) -> Self {
        Self(self.0 + ranks)
    }

    /// How many cards a run has from this card down to `top`.
    pub const fn count_down_to(self, top: Self) -> u8 {
        self.0 - top.0 + 1
    }

    pub const fn fits_on(self, other: Self) -> bool {
        self.rank() + 1 == other.rank()
    }

    pub const fn fits_in_suit_on(self, other: Self) -> bool {
        self.0 + 1 == other.0
    }

    /// A number that no other face has.
    pub const fn code(self) -> u64 {
        self.0 as u64
    }

    /// The code, as an index.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<Card> for Face {
    fn from(card: Card) -> Self {
        Self((card.suit() as u8) << 4 | card.rank().value())
    }
}
