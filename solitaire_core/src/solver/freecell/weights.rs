//! The weights of the evaluation.

use serde::{Deserialize, Serialize};

/// What each feature of a state costs. Those that go by rank or by a count of cards under a run
/// are in quarters.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Weights {
    /// Each card in a column.
    pub card: i32,
    /// Each run that lies on other cards.
    pub run: i32,
    /// Such a run, for each rank by which the lowest card under it is below a king.
    pub run_over_low: i32,
    /// Such a run, for each rank by which it starts below a king.
    pub run_rank: i32,
    /// A run that lies over a lower card.
    pub run_over_lower: i32,
    /// A run that lies over a lower card of one of its suits.
    pub run_over_own_suit: i32,
    /// Each card of a run that lies on other cards.
    pub card_on_layer: i32,
    /// Such a card, for each rank by which the lowest card under its run is below a king.
    pub card_over_low: i32,
    /// Such a card, for each card under its run.
    pub card_over_many: i32,
    /// Such a card, if a lower one is under its run.
    pub card_over_lower: i32,
    /// The run at the bottom of a column, for each rank by which it starts below a king.
    pub bottom_rank: i32,
    /// Each rank of a card in a cell.
    pub cell_rank: i32,
    /// Each card over the next of a foundation, by that foundation's lead over the lowest.
    pub cover_next: [i32; 4],
    /// The same for the card after the next.
    pub cover_second: [i32; 4],
    /// Each foundation, by its lead over the lowest.
    pub lead: [i32; 4],
    /// By the number of empty columns, and then of free cells.
    pub space: [[i32; 5]; 4],
    /// In a beam, each move that is made while a cell is in use, for each such cell.
    pub strain: i32,
}

/// Fitted to the length of the wins that a beam finds, as `freecell-short`.
pub const SHORT: Weights = Weights {
    card: -1,
    run: 51,
    run_over_low: 9,
    run_rank: -9,
    run_over_lower: 34,
    run_over_own_suit: 20,
    card_on_layer: -2,
    card_over_low: 13,
    card_over_many: -13,
    card_over_lower: -5,
    bottom_rank: 25,
    cell_rank: 21,
    cover_next: [20, 12, 8, 4],
    cover_second: [2, 1, 5, 4],
    lead: [-26, 8, 11, 20],
    space: [
        [256, 118, 56, 8, -8],
        [115, 23, -22, 19, -68],
        [21, 6, -40, -1, -54],
        [52, 10, -62, -14, -74],
    ],
    strain: 0,
};

/// For hints and grades. Fitted to short wins that keep the cells free, as `freecell-person`.
pub const PERSON: Weights = Weights {
    card: 6,
    run: 66,
    run_over_low: 8,
    run_rank: -11,
    run_over_lower: 5,
    run_over_own_suit: 5,
    card_on_layer: -6,
    card_over_low: 4,
    card_over_many: -7,
    card_over_lower: 0,
    bottom_rank: 14,
    cell_rank: 21,
    cover_next: [14, 14, 7, 9],
    cover_second: [1, 0, 2, 5],
    lead: [-17, -15, 17, 22],
    space: [
        [225, 138, 78, 17, -41],
        [166, 74, 11, -45, -90],
        [80, 57, -28, -43, -98],
        [36, -3, -76, -97, -103],
    ],
    strain: 32,
};
