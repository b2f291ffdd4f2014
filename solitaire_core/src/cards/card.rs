//! Cards, and their two-letter notation.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

/// A suit, in the order that numbered deals and the foundations use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

impl Suit {
    /// Every suit, in order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// Whether this is diamonds or hearts.
    pub const fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }

    /// The suit's capital letter in the notation.
    pub const fn letter(self) -> char {
        b"CDHS"[self as usize] as char
    }

    /// The suit with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|suit| suit.letter() == letter.to_ascii_uppercase())
    }
}

/// A rank from ace (1) to king (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// How many ranks there are, which is how many cards make a suit.
    pub const COUNT: usize = 13;
    /// The lowest rank.
    pub const ACE: Self = Self(1);
    /// The jack.
    pub const JACK: Self = Self(11);
    /// The queen.
    pub const QUEEN: Self = Self(12);
    /// The highest rank.
    pub const KING: Self = Self(13);

    /// Every rank, from ace to king.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::ACE.0..=Self::KING.0).map(Self)
    }

    /// 1 for an ace, up to 13 for a king.
    pub const fn value(self) -> u8 {
        self.0
    }

    /// How many ranks lie below this one where they start at `lowest` and go on from king to ace.
    pub const fn steps_from(self, lowest: Self) -> usize {
        (if self.0 < lowest.0 { self.0 + Self::KING.0 } else { self.0 } - lowest.0) as usize
    }

    /// The rank's character in the notation, where ten is `T`.
    pub const fn letter(self) -> char {
        b"A23456789TJQK"[self.0 as usize - 1] as char
    }
}

/// One of the 52 cards, written as rank and suit: `AS`, `TD`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The whole deck by [`Card::index`]: AC AD AH AS 2C … KS.
    pub const ALL: [Self; 52] = {
        let mut deck = [Self(0); 52];
        let mut index = 0;
        while index < 52 {
            deck[index] = Self(index as u8);
            index += 1;
        }
        deck
    };

    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self((rank.0 - 1) * 4 + suit as u8)
    }

    /// The card's rank.
    pub const fn rank(self) -> Rank {
        Rank(self.0 / 4 + 1)
    }

    /// The card's suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.0 as usize % 4]
    }

    /// The card's place in [`Card::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether this card is one rank lower than `other`.
    pub const fn is_just_below(self, other: Self) -> bool {
        self.rank().0 + 1 == other.rank().0
    }

    /// Whether this card may lie on `other` in a column of alternating colours.
    pub const fn fits_on(self, other: Self) -> bool {
        self.is_just_below(other) && self.suit().is_red() != other.suit().is_red()
    }

    /// Whether the ranks of this card and `other` add up to 13.
    pub(crate) const fn pairs_with(self, other: Self) -> bool {
        self.rank().0 + other.rank().0 == Rank::KING.0
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Text that names no card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a card: write a rank (A, 2-9, T, J, Q, K) and a suit (C, D, H, S), as in TD")]
pub struct ParseCardError(String);

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.trim().to_ascii_uppercase().replace("10", "T");
        Self::ALL
            .into_iter()
            .find(|card| name.chars().eq([card.rank().letter(), card.suit().letter()]))
            .ok_or_else(|| ParseCardError(text.chars().take(20).collect()))
    }
}
