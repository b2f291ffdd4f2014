//! What each feature of a position is worth. The numbers are fitted by self-play.

use super::{
    face::Face,
    runs::{Run, Support, mix},
};

/// The costs and gains that make up a position's score, where lower is better.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// The cost of a run that starts a column, unless it is a king's.
    pub on_table: i32,
    /// The cost of a king's run that starts a column.
    pub king_on_table: i32,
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
    /// For finding any win.
    pub const WINNING: Self = Self {
        on_table: 152,
        king_on_table: 180,
        off_suit: 173,
        off_suit_per_break: 9,
        any_break: 167,
        first_break: 46,
        rising_break: 17,
        face_down: 96,
        run_length: 26,
        completed: 280,
        first_empty: 219,
        further_empty: 65,
        playable_rank: 147,
        free_rank: 50,
        row_in_suit: 81,
        deal_in_suit: 115,
        deal_empty: 78,
        per_move: 10,
    };

    /// For finding a short win.
    pub const SHORT: Self = Self {
        on_table: 74,
        king_on_table: 93,
        off_suit: 431,
        off_suit_per_break: 25,
        any_break: 320,
        first_break: 66,
        rising_break: 176,
        face_down: 123,
        run_length: 51,
        completed: 45,
        first_empty: 333,
        further_empty: 319,
        playable_rank: 106,
        free_rank: 83,
        row_in_suit: 294,
        deal_in_suit: 62,
        deal_empty: 31,
        per_move: 144,
    };

    /// For playing by the cards seen.
    pub const FAIR: Self = Self {
        on_table: 192,
        king_on_table: 195,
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
            &mut self.on_table,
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

    /// The cost of a run of `len` cards from `base`, on the column whose top run is `under`.
    #[inline(always)]
    pub fn of_run(&self, under: &Run, support: Support, base: Face, len: u8) -> i32 {
        let support_cost = match support {
            Support::Table if base.is_king() => self.king_on_table,
            Support::Table => self.on_table,
            Support::NextRank => self.off_suit + self.off_suit_per_break * i32::from(under.breaks),
            Support::WrongRank | Support::FaceDown => {
                self.any_break
                    + self.first_break * i32::from(under.breaks == 0)
                    + self.rising_break * i32::from(base.rank() >= under.top.rank())
                    + self.face_down * i32::from(support == Support::FaceDown)
            }
        };
        support_cost - self.run_length * i32::from(len - 1).pow(2) / 16
    }
}
