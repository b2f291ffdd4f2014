//! Where a variant's piles lie. None of it changes during a game.

use crate::{Column, PileType};

/// A variant's piles, in a grid whose squares each hold one card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// How many piles fit side by side.
    pub width: usize,
    /// Every pile, in reading order.
    pub places: Vec<PilePlace>,
    /// The column that a layout should leave room for.
    pub long_column: ColumnSize,
    /// Whether the face-up cards that cannot move are shaded, so that the run that can stands out.
    pub shades_blocked_cards: bool,
    /// The pile that the cards of a new deal are seen to come from.
    pub dealt_from: PileType,
}

/// A pile's place in the grid, and how its cards lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PilePlace {
    /// The pile.
    pub pile: PileType,
    /// Its place from the left, from 0.
    pub x: usize,
    /// Its place from the left on a table that is mirrored for the other hand.
    pub mirrored_x: usize,
    /// Its row from the top, from 0.
    pub y: usize,
    /// How many steps below the top of its square it lies. A step shows the index of the pile before.
    pub stacked: usize,
    /// Whether it lies at the foot of the table instead, where it is not taken for a column.
    pub is_at_foot: bool,
    /// How its cards lie.
    pub fan: Fan,
}

/// How the cards of a pile lie on each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fan {
    /// Only the top card shows.
    Squared,
    /// Only the top card shows, with edges under it that tell how thick the pile is.
    Edges {
        /// How many cards make one edge.
        cards_per_edge: usize,
    },
    /// Each deal that is left shows its edge, large enough to be counted.
    Deals {
        /// How many cards make one deal.
        cards_per_deal: usize,
    },
    /// The last cards drawn are spread sideways.
    Across,
    /// Every card shows its top edge.
    Down,
}

/// How many cards a column has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColumnSize {
    /// The cards that are face down.
    pub face_down: usize,
    /// The cards that are face up.
    pub face_up: usize,
}

impl Grid {
    /// Every pile, in reading order.
    pub fn piles(&self) -> impl Iterator<Item = PileType> + Clone {
        self.places.iter().map(|place| place.pile)
    }

    /// How many rows of piles lie above the columns.
    pub fn rows_above_columns(&self) -> usize {
        self.places.iter().find(|place| place.fan == Fan::Down).map_or(0, |place| place.y)
    }

    /// Whether the row above the columns has a pile in every square.
    pub fn has_full_top_row(&self) -> bool {
        self.places.iter().filter(|place| place.y < self.rows_above_columns()).count() == self.width
    }

    /// Whether cards are drawn or dealt during the game. Without a stock, every card is in sight.
    pub fn has_stock(&self) -> bool {
        self.place(PileType::Stock).is_some()
    }

    /// The place of `pile`, if the variant has it.
    pub fn place(&self, pile: PileType) -> Option<PilePlace> {
        self.places.iter().copied().find(|place| place.pile == pile)
    }
}

impl PilePlace {
    /// A pile of the top row.
    pub(crate) const fn top(pile: PileType, x: usize, mirrored_x: usize, fan: Fan) -> Self {
        Self { pile, x, mirrored_x, y: 0, stacked: 0, is_at_foot: false, fan }
    }

    /// A column, under the top row. Mirroring leaves it in place, so that its number still fits.
    pub(crate) const fn column(column: Column) -> Self {
        let x = column.index();
        Self {
            pile: PileType::Tableau(column),
            x,
            mirrored_x: x,
            y: 1,
            stacked: 0,
            is_at_foot: false,
            fan: Fan::Down,
        }
    }
}
