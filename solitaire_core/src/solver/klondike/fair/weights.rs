//! The weights of the fair player's evaluation.

use serde::{Deserialize, Serialize};

/// What each feature of a position is worth, in draw one and in draw three. They were fitted
/// together, so one means little alone.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Weights {
    /// Each face-down card under the base that moves.
    pub depth_moved: [i32; 2],
    /// That base uncovers the last face-down card of its column.
    pub last_face_down: [i32; 2],
    /// Each card left in the stock and the waste.
    pub stock: [i32; 2],
    /// Each of those from ace to four.
    pub low_stock: [i32; 2],
    /// Each of those that a face-down card would fit on.
    pub stock_holding_hidden: [i32; 2],
    /// Each of those that a base would fit on.
    pub stock_holding_bases: [i32; 2],
    /// Each base.
    pub bases: [i32; 2],
    /// Each base from ace to four.
    pub low_bases: [i32; 2],
    /// Each empty column that a king may still need.
    pub empty_columns: [i32; 2],
    /// Each card that can be on a foundation.
    pub up: [i32; 2],
    /// Each stock card in reach that can be played now.
    pub playable_stock: [i32; 2],
    /// Each of up to three that can be played after others in reach.
    pub soon_playable_stock: [i32; 2],
    /// Each base that can move after stock cards in reach.
    pub soon_playable_bases: [i32; 2],
    /// Each card under a base that no stock cards can help to move.
    pub depth_of_stuck_bases: [i32; 2],
    /// Each face-down card that could be played now.
    pub playable_hidden: [i32; 2],
    /// Each face-down card that could be played after stock cards.
    pub later_playable_hidden: [i32; 2],
    /// Each face-down card whose twin has taken a place in the columns.
    pub hidden_twins: [i32; 2],
    /// Each base whose twin has.
    pub base_twins: [i32; 2],
    /// Each stock card whose twin has.
    pub stock_twins: [i32; 2],
}

impl Weights {
    /// Fitted to the share of games won, as `klondike-fair`.
    pub const FITTED: Self = Self {
        depth_moved: [70, 62],
        last_face_down: [-19, -100],
        stock: [80, 4],
        low_stock: [0, 48],
        stock_holding_hidden: [0, 75],
        stock_holding_bases: [-17, -22],
        bases: [70, 117],
        low_bases: [7, -50],
        empty_columns: [-65, -178],
        up: [13, 48],
        playable_stock: [0, 45],
        soon_playable_stock: [0, 62],
        soon_playable_bases: [34, 46],
        depth_of_stuck_bases: [-6, -20],
        playable_hidden: [-10, -16],
        later_playable_hidden: [3, 61],
        hidden_twins: [-71, -76],
        base_twins: [-37, -12],
        stock_twins: [-5, -28],
    };
}
