//! The weights that order the search.

/// What each feature of a state or a step costs. Those that go by rank are in quarters.
#[derive(Clone, Copy, Debug)]
pub struct StepWeights {
    /// Each run that lies on other cards.
    pub run: i32,
    /// Each card of such a run.
    pub card_on_layer: i32,
    /// Such a run, if a lower card is under it.
    pub run_over_lower: i32,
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
    /// That card can go up safely.
    pub shows_safe: i32,
    /// It uncovers a card that one in a cell fits on.
    pub shows_cell_holder: i32,
    /// It uncovers a card that a whole run fits on.
    pub shows_run_holder: i32,
    /// It uncovers a run that fits on a column.
    pub shows_movable_run: i32,
    /// In halves, each earlier state that had the same layers.
    pub revisit: i32,
    pub revisit_root: i32,
    /// In halves, the square root of the earlier states with as many cards under their runs.
    pub same_depth: i32,
    pub same_depth_linear: i32,
}

/// Fitted to the nodes that it takes to decide a deal.
pub const FAST: StepWeights = StepWeights {
    run: 24,
    card_on_layer: 16,
    run_over_lower: 12,
    bottom_rank: 32,
    cell_rank: 19,
    cover_next: [16, 7, 8, 1],
    card_up: -35,
    space: [
        [323, 193, 98, 46, 12],
        [267, 35, -30, -40, -56],
        [114, -26, -35, -56, -62],
        [66, 22, -106, -38, -109],
    ],
    from_cell: 6,
    to_cell: 64,
    to_empty: 51,
    to_foundation: -20,
    foundation_lead: 19,
    splits_run: 129,
    ranks_splits: 93,
    ranks_useful_splits: -16,
    wastes_space: 57,
    covers_next_up: 23,
    holds_next: -28,
    shows_next_up: -88,
    shows_safe: -34,
    shows_cell_holder: -56,
    shows_run_holder: -45,
    shows_movable_run: -99,
    revisit: 35,
    revisit_root: -13,
    same_depth: 35,
    same_depth_linear: 6,
};
