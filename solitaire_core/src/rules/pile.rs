//! The names of the piles of every game.

use std::{fmt, str::FromStr};

use crate::cards::Suit;

/// A place where cards lie. A game's [`Grid`](crate::Grid) says which it has. Piles of one kind
/// are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PileType {
    /// The cards still to be drawn or dealt.
    Stock,
    /// The cards drawn so far.
    Waste,
    /// Cards that are dealt aside, of which the top one is in play.
    Reserve,
    /// Where any one card can wait.
    Cell(u8),
    /// Where cards end up. Those that are built in suit go by [`Suit::ALL`], once for each pack.
    Foundation(u8),
    /// A column, or one place of a layout such as a pyramid.
    Tableau(u8),
}

impl PileType {
    /// The first `N` columns, from the left.
    pub const fn columns<const N: usize>() -> [Self; N] {
        let (mut columns, mut index) = ([Self::Stock; N], 0);
        while index < N {
            columns[index] = Self::Tableau(index as u8);
            index += 1;
        }
        columns
    }

    /// The first foundation of `suit`.
    pub const fn foundation(suit: Suit) -> Self {
        Self::Foundation(suit as u8)
    }

    /// Its place among the piles of its kind, from 0.
    pub const fn index(self) -> usize {
        match self {
            Self::Stock | Self::Waste | Self::Reserve => 0,
            Self::Cell(index) | Self::Foundation(index) | Self::Tableau(index) => index as usize,
        }
    }

    /// Whether it is a foundation, so that its cards are home.
    pub const fn is_foundation(self) -> bool {
        matches!(self, Self::Foundation(_))
    }

    /// Whether it is a column, or a place of a layout.
    pub const fn is_column(self) -> bool {
        matches!(self, Self::Tableau(_))
    }

    /// Whether it is a cell.
    pub const fn is_cell(self) -> bool {
        matches!(self, Self::Cell(_))
    }
}

/// Its name in descriptions and in moves: `t3`, `c1`, `s`, `w`, `r`, or a foundation's by its suit,
/// `fh`. That of a second pack is `fh2`.
impl fmt::Display for PileType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (index, suits) = (self.index(), Suit::ALL.len());
        match self {
            Self::Stock => f.write_str("s"),
            Self::Waste => f.write_str("w"),
            Self::Reserve => f.write_str("r"),
            Self::Cell(_) => write!(f, "c{}", index + 1),
            Self::Tableau(_) => write!(f, "t{}", index + 1),
            Self::Foundation(_) => {
                let suit = Suit::ALL[index % suits].letter().to_ascii_lowercase();
                write!(f, "f{suit}{}", if index < suits { "" } else { "2" })
            }
        }
    }
}

/// Text that names no pile.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a pile: columns are t1, t2 and so on, cells c1 and so on, and the rest s, w, r and f"
)]
pub struct ParsePileError(String);

impl FromStr for PileType {
    type Err = ParsePileError;

    /// Reads a name in either letter case. A bare `f` is the first foundation.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let index = |number: &str| {
            let is_plain = number.bytes().all(|digit| digit.is_ascii_digit());
            number.parse::<u8>().ok().filter(|_| is_plain)?.checked_sub(1)
        };
        let name = text.trim().to_ascii_lowercase();
        let pile = match name.split_at_checked(1) {
            Some(("s", "")) => Some(Self::Stock),
            Some(("w", "")) => Some(Self::Waste),
            Some(("r", "")) => Some(Self::Reserve),
            Some(("f", "")) => Some(Self::Foundation(0)),
            Some(("f", _)) => (0..8).map(Self::Foundation).find(|pile| pile.to_string() == name),
            Some(("c", number)) => index(number).map(Self::Cell),
            Some(("t", number)) => index(number).map(Self::Tableau),
            _ => None,
        };
        pile.ok_or_else(|| ParsePileError(text.chars().take(20).collect()))
    }
}
