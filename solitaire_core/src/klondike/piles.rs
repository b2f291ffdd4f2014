//! Klondike's 13 piles, and where they lie.

use crate::{Column, ColumnSize, Fan, Grid, PilePlace, PileType};

impl Column {
    /// Klondike's seven columns, from the left. Code for any variant asks its [`Grid`].
    pub const ALL: [Self; 7] = Self::first();
}

impl PileType {
    /// Klondike's 13 piles: stock, waste, foundations, columns. Code for any variant asks its
    /// [`Grid`].
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Stock, Self::Waste].into_iter().chain(Self::foundations()).chain(Self::columns())
    }

    /// Klondike's seven columns, from the left. Code for any variant asks its [`Grid`].
    pub fn columns() -> impl Iterator<Item = Self> + Clone {
        Column::ALL.into_iter().map(Self::Tableau)
    }
}

/// How many piles there are.
pub const PILES: usize = 13;

/// The place of `pile` in [`PileType::all`]. It is [`PILES`] or more for a pile of another variant.
pub const fn index_of(pile: PileType) -> usize {
    match pile {
        PileType::Stock => 0,
        PileType::Waste => 1,
        PileType::Foundation(suit) => 2 + suit as usize,
        PileType::Tableau(column) => 6 + column.index(),
        PileType::Cell(_) | PileType::Completed(_) => PILES,
    }
}

pub fn grid() -> Grid {
    let stock = PilePlace::top(PileType::Stock, 0, 6, Fan::Edges { cards_per_edge: 6 });
    let waste = PilePlace::top(PileType::Waste, 1, 5, Fan::Across);
    let foundations = PileType::foundations().enumerate();
    let foundations =
        foundations.map(|(index, pile)| PilePlace::top(pile, 3 + index, index, Fan::Squared));
    let top_row = [stock, waste].into_iter().chain(foundations);
    Grid {
        width: Column::ALL.len(),
        places: top_row.chain(Column::ALL.map(PilePlace::column)).collect(),
        // The longest column has a run from king to ace on all its face-down cards.
        long_column: ColumnSize { face_down: 6, face_up: 13 },
        shades_blocked_cards: false,
        dealt_from: PileType::Stock,
    }
}
