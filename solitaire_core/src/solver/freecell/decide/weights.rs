//! The weights that order the search.

use serde::{Deserialize, Serialize};

/// What each feature of a state or a step costs.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct StepWeights {
    /// Each run that lies on other cards.
    pub run: i32,
    /// Each card of such a run.
    pub card_on_layer: i32,
    /// The run at the bottom of a column, for each rank by which it starts below a king.
    pub bottom_rank: i32,
    /// Each rank of a card in a cell.
    pub cell_rank: i32,
    /// Each card over the next of a foundation, by that foundation's lead over the lowest.
    pub cover_next: [i32; 4],
    /// Each rank of each foundation.
    pub card_up: i32,
    /// By the number of empty columns, and then of free cells.
    pub space: [[i32; 5]; 4],
    /// The step takes a card from a cell.
    pub from_cell: i32,
    /// It fills one cell or more.
    pub to_cell: i32,
    /// It fills an empty column.
    pub to_empty: i32,
    /// It sends up a card that is not safe.
    pub to_foundation: i32,
    /// Each rank by which that card's foundation leads the lowest.
    pub foundation_lead: i32,
    /// It leaves part of a run behind.
    pub splits_run: i32,
    /// Ranking the steps that do.
    pub ranks_splits: i32,
    /// The same, if one of the runs holds a card that could go up.
    pub ranks_useful_splits: i32,
    /// It takes a cell or an empty column for cards that fit on a column.
    pub wastes_space: i32,
    /// It covers a card that could go up.
    pub covers_next_up: i32,
    /// A card in a cell or a whole run fits on the cards that it moves.
    pub holds_next: i32,
    /// It uncovers a card that can go up.
    pub shows_next_up: i32,
    /// It uncovers a card that one in a cell fits on.
    pub shows_cell_holder: i32,
    /// It uncovers a card that a whole run fits on.
    pub shows_run_holder: i32,
    /// It uncovers a run that fits on a column.
    pub shows_movable_run: i32,
    /// Each earlier state that had the same layers.
    pub same_layers: i32,
    /// The square root of the number of earlier states with as many cards under their runs.
    pub same_depth: i32,
}

/// Fitted to the nodes that it takes to decide a deal, as `freecell-search`.
pub const FAST: StepWeights = StepWeights {
    run: 22,
    card_on_layer: 11,
    bottom_rank: 3,
    cell_rank: 3,
    cover_next: [14, 8, 7, 4],
    card_up: -13,
    space: [
        [380, 230, 126, 55, 7],
        [344, 58, -21, -88, -71],
        [146, -22, -109, -160, -129],
        [-26, 63, -119, -23, -141],
    ],
    from_cell: 18,
    to_cell: 34,
    to_empty: 34,
    to_foundation: -17,
    foundation_lead: 12,
    splits_run: 103,
    ranks_splits: 141,
    ranks_useful_splits: 79,
    wastes_space: 109,
    covers_next_up: 16,
    holds_next: -43,
    shows_next_up: -125,
    shows_cell_holder: -61,
    shows_run_holder: -65,
    shows_movable_run: -92,
    same_layers: 13,
    same_depth: 16,
};
