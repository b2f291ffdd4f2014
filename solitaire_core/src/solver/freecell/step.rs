//! A move in the form that the searches use.

use super::piles::WIDTH;
use crate::solver::card_set::CardSet;

/// A column, the cells or the foundations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(u8);

/// A move of one card, with the rest of the run that lies on it. If several cards go to the cells,
/// it stands for a move of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub struct FreeCellStep {
    card: u8,
    pub count: u8,
    pub from: Place,
    pub to: Place,
}

impl Place {
    pub const CELL: Self = Self::at(WIDTH);
    pub const FOUNDATION: Self = Self::at(WIDTH + 1);

    pub const fn at(column: usize) -> Self {
        Self(column as u8)
    }

    pub fn column(self) -> Option<usize> {
        Some(usize::from(self.0)).filter(|&at| at < WIDTH)
    }
}

impl FreeCellStep {
    pub const fn new(card: CardSet, count: usize, from: Place, to: Place) -> Self {
        Self { card: card.index() as u8, count: count as u8, from, to }
    }

    /// The highest of the cards that move.
    pub const fn card(self) -> CardSet {
        CardSet::at(self.card as u32 % 64)
    }
}
