//! Points for moves and for time.

use super::{Board, DrawMode, Scoring};
use crate::PileType;

impl Scoring {
    pub(crate) const fn starting_points(self) -> i32 {
        match self {
            Self::Vegas => -52,
            Self::Standard | Self::None => 0,
        }
    }
}

/// What a timed Standard game earns for being won in `seconds`.
pub fn time_bonus(seconds: u64) -> i32 {
    35 * (20_000 / seconds.max(30)) as i32
}

impl Board {
    /// The move points once cards have gone from `from` to `to`.
    pub(crate) fn points_after(&self, from: PileType, to: PileType, turned_up: bool) -> i32 {
        use PileType::{Foundation, Stock, Tableau, Waste};
        let rules = self.rules();
        match rules.scoring {
            Scoring::None => 0,
            Scoring::Vegas => match (from, to) {
                (_, Foundation(_)) => self.points() + 5,
                (Foundation(_), _) => self.points() - 5,
                _ => self.points(),
            },
            Scoring::Standard => {
                let for_move = match (from, to) {
                    (_, Foundation(_)) => 10,
                    (Foundation(_), _) => -15,
                    (Waste, Tableau(_)) => 5,
                    (_, Stock) if rules.draw == DrawMode::One => -100,
                    (_, Stock) if self.recycles() >= 3 => -20,
                    _ => 0,
                };
                (self.points() + for_move + if turned_up { 5 } else { 0 }).max(0)
            }
        }
    }

    /// The score as shown and recorded. `seconds` is `None` when the clock is turned off.
    pub fn score(&self, seconds: Option<u64>) -> i32 {
        match (self.rules().scoring, seconds) {
            (Scoring::Standard, Some(seconds)) => {
                let charge = i32::try_from(seconds / 10 * 2).unwrap_or(i32::MAX);
                let bonus = if self.is_won() { time_bonus(seconds) } else { 0 };
                (self.points() - charge).max(0) + bonus
            }
            _ => self.points(),
        }
    }
}
