//! The names of the 13 piles.

use crate::Suit;

/// One of the seven tableau columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// Every column, from the left.
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The column that players call `digit`, from `1` to `7`.
    pub fn from_digit(digit: char) -> Option<Self> {
        Self::ALL.into_iter().find(|column| column.digit() == digit)
    }

    /// The digit that players call this column.
    pub const fn digit(self) -> char {
        (b'1' + self.0) as char
    }

    /// The column's place from the left, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A place where cards lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PileType {
    /// The face-down cards still to be drawn.
    Stock,
    /// The cards drawn so far.
    Waste,
    /// Where a suit is built up from its ace.
    Foundation(Suit),
    /// A column, built down in alternating colours.
    Tableau(Column),
}

impl PileType {
    /// All 13 piles: stock, waste, foundations, columns.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Stock, Self::Waste].into_iter().chain(Self::foundations()).chain(Self::columns())
    }

    /// The four foundations, from the left.
    pub fn foundations() -> impl Iterator<Item = Self> + Clone {
        Suit::ALL.into_iter().map(Self::Foundation)
    }

    /// The seven columns, from the left.
    pub fn columns() -> impl Iterator<Item = Self> + Clone {
        Column::ALL.into_iter().map(Self::Tableau)
    }

    /// The pile's place in [`PileType::all`].
    pub const fn index(self) -> usize {
        match self {
            Self::Stock => 0,
            Self::Waste => 1,
            Self::Foundation(suit) => 2 + suit as usize,
            Self::Tableau(column) => 6 + column.index(),
        }
    }
}
