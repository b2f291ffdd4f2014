//! The names of the piles of every variant.

use crate::Suit;

/// A tableau column. There are at most ten, so that one digit names each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

/// One of the four cells, which hold one card each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

/// One of the eight piles for whole suits, which are filled from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CompletedPile(u8);

/// A place where cards lie. A variant's [`Grid`](crate::Grid) says which it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PileType {
    /// The face-down cards still to be drawn or dealt.
    Stock,
    /// The cards drawn so far.
    Waste,
    /// Where a suit is built up from its ace.
    Foundation(Suit),
    /// A column, which is built down.
    Tableau(Column),
    /// Where any one card can wait.
    Cell(Cell),
    /// Where a suit goes by itself once a column has it whole, from king to ace.
    Completed(CompletedPile),
}

impl Column {
    const DIGITS: [u8; 10] = *b"1234567890";

    /// The first `N` columns, from the left.
    pub const fn first<const N: usize>() -> [Self; N] {
        const { assert!(N <= Self::DIGITS.len()) };
        let mut columns = [Self(0); N];
        let mut index = 0;
        while index < N {
            columns[index] = Self(index as u8);
            index += 1;
        }
        columns
    }

    /// The column that players call `digit`: `1` to `9`, and `0` for the tenth.
    pub fn from_digit(digit: char) -> Option<Self> {
        Self::first::<10>().into_iter().find(|column| column.digit() == digit)
    }

    /// The digit that players call this column.
    pub const fn digit(self) -> char {
        Self::DIGITS[self.index()] as char
    }

    /// The column's place from the left, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Cell {
    /// Every cell, from the left.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// The cell that players call `letter`, from `a` to `d` in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|cell| cell.letter() == letter.to_ascii_lowercase())
    }

    /// The letter that players call this cell.
    pub const fn letter(self) -> char {
        (b'a' + self.0) as char
    }

    /// The cell's place from the left, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl CompletedPile {
    /// Every such pile, from the left.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The pile's place from the left, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl PileType {
    /// The four foundations, from the left.
    pub fn foundations() -> impl Iterator<Item = Self> + Clone {
        Suit::ALL.into_iter().map(Self::Foundation)
    }

    /// Whether a player can ever put cards on it.
    pub const fn takes_cards(self) -> bool {
        matches!(self, Self::Foundation(_) | Self::Tableau(_) | Self::Cell(_))
    }

    /// Whether this is where cards end up: a game is won once all its cards are in such piles.
    pub const fn is_goal(self) -> bool {
        matches!(self, Self::Foundation(_) | Self::Completed(_))
    }
}
