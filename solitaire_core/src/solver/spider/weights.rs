//! What each feature of a position is worth.

use serde::{Deserialize, Serialize};

use super::hash::mix;

/// The costs and gains that make up a position's score, where lower is better.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Weights {
    /// The cost of a run that starts a column, unless it is a king's.
    pub at_bottom: i32,
    /// The cost of a king's run that starts a column.
    pub king_at_bottom: i32,
    /// The cost of a run on the next rank of another suit.
    pub off_suit: i32,
    /// What that costs more for each break under it.
    pub off_suit_per_break: i32,
    /// The cost of any break.
    pub any_break: i32,
    /// What a column's first break costs more.
    pub first_break: i32,
    /// What a break costs more if the run is not lower than the card under it.
    pub rising_break: i32,
    /// What a break costs more if the card under it is face down.
    pub face_down: i32,
    /// The gain for a run, in sixteenths, times the square of its cards beyond the first.
    pub run_length: i32,
    /// The gain for a completed suit.
    pub completed: i32,
    /// The gain for the first empty column.
    pub first_empty: i32,
    /// The gain for each further one.
    pub further_empty: i32,
    /// The gain for each rank of which a run can leave a break or empty a column.
    pub playable_rank: i32,
    /// The gain for each rank that is free to build on.
    pub free_rank: i32,
    /// The gain for each card of the next row that would land in suit.
    pub row_in_suit: i32,
    /// That gain, when choosing where to deal.
    pub deal_in_suit: i32,
    /// The gain for an empty column, when choosing where to deal.
    pub deal_empty: i32,
    /// The cost of each move made.
    pub per_move: i32,
}

impl Weights {
    /// For finding any win. Fitted to the nodes that this takes, as `spider-search`.
    pub const WINNING: Self = Self {
        at_bottom: 182,
        king_at_bottom: 186,
        off_suit: 160,
        off_suit_per_break: 7,
        any_break: 155,
        first_break: 37,
        rising_break: 21,
        face_down: 93,
        run_length: 36,
        completed: 263,
        first_empty: 253,
        further_empty: 79,
        playable_rank: 172,
        free_rank: 67,
        row_in_suit: 98,
        deal_in_suit: 101,
        deal_empty: 53,
        per_move: 10,
    };

    /// For finding a short win. Fitted to its length, as `spider-short`.
    pub const SHORT: Self = Self {
        at_bottom: 33,
        king_at_bottom: 77,
        off_suit: 313,
        off_suit_per_break: 11,
        any_break: 325,
        first_break: 8,
        rising_break: 91,
        face_down: 42,
        run_length: 52,
        completed: 65,
        first_empty: 370,
        further_empty: 272,
        playable_rank: 71,
        free_rank: 62,
        row_in_suit: 206,
        deal_in_suit: 135,
        deal_empty: 3,
        per_move: 142,
    };

    /// For playing by the cards seen. Fitted to the share of games won, as `spider-fair`.
    pub const FAIR: Self = Self {
        at_bottom: 192,
        king_at_bottom: 195,
        off_suit: 139,
        off_suit_per_break: 2,
        any_break: 82,
        first_break: 15,
        rising_break: 17,
        face_down: 260,
        run_length: 28,
        completed: 231,
        first_empty: 209,
        further_empty: 123,
        playable_rank: 109,
        free_rank: 86,
        row_in_suit: 0,
        deal_in_suit: 0,
        deal_empty: 42,
        per_move: 25,
    };

    /// These weights, with the main ones changed by up to `percent` in a way that `seed` decides.
    pub fn perturbed(mut self, seed: u32, percent: i32) -> Self {
        let main = [
            &mut self.at_bottom,
            &mut self.off_suit,
            &mut self.any_break,
            &mut self.face_down,
            &mut self.run_length,
            &mut self.first_empty,
            &mut self.playable_rank,
            &mut self.free_rank,
            &mut self.row_in_suit,
            &mut self.deal_in_suit,
        ];
        for (index, weight) in (1..).zip(main) {
            let thousandths = (mix(u64::from(seed) << 8 | index) % 2001) as i32 - 1000;
            *weight += *weight * percent * thousandths / 100_000;
        }
        self
    }
}
