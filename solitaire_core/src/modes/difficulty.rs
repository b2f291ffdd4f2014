//! Winnable deals, graded by how often the quick fair player wins them.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::{DealNumber, DrawMode, Rules};

// A JSON array of numbers is a Rust one too, so the compiler checks each table's shape.
static DRAW_ONE: [[u32; 1000]; 4] = include!("../../tables/graded-draw-one.json");
static DRAW_THREE: [[u32; 1000]; 4] = include!("../../tables/graded-draw-three.json");

/// How hard a winnable deal is for a player who sees no hidden card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    /// Won in at least 18 of 20 tries.
    Easy,
    /// Won in 10 to 17.
    Medium,
    /// Won in 3 to 9.
    Hard,
    /// Won in 2 or fewer.
    Expert,
}

impl Difficulty {
    /// Every grade, the easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
    /// How many times a deal is played to grade it.
    pub const TRIES: u32 = 20;

    /// The grade of a winnable deal that was won in `wins` of [`Self::TRIES`].
    pub const fn for_wins(wins: u32) -> Self {
        match wins {
            18.. => Self::Easy,
            10.. => Self::Medium,
            3.. => Self::Hard,
            _ => Self::Expert,
        }
    }

    /// Whether grades hold under `rules`. A pass limit can make any graded deal unwinnable.
    pub fn suits(rules: Rules) -> bool {
        rules.with_vegas_passes().passes.is_none()
    }

    /// The deals of this grade, in rising order.
    pub fn deals(self, draw: DrawMode) -> impl ExactSizeIterator<Item = DealNumber> {
        self.row(draw).iter().copied().map(DealNumber::listed)
    }

    /// A random deal of this grade.
    pub fn deal(self, draw: DrawMode, rng: &mut impl Rng) -> DealNumber {
        let row = self.row(draw);
        DealNumber::listed(row[rng.random_range(0..row.len())])
    }

    fn row(self, draw: DrawMode) -> &'static [u32] {
        match draw {
            DrawMode::One => &DRAW_ONE[self as usize],
            DrawMode::Three => &DRAW_THREE[self as usize],
        }
    }
}
