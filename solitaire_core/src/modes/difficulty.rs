//! Winnable deals, graded by how often [a simple player](crate::Solvable::wins_try) wins them.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::{DealNumber, VariantRules};

/// How hard a winnable deal is.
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
    pub fn for_wins(wins: u32) -> Self {
        Self::ALL.into_iter().find(|grade| wins >= *grade.wins().start()).unwrap_or(Self::Expert)
    }

    /// How many of [`Self::TRIES`] are won in a deal of this grade.
    pub const fn wins(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 18..=Self::TRIES,
            Self::Medium => 10..=17,
            Self::Hard => 3..=9,
            Self::Expert => 0..=2,
        }
    }

    /// Whether grades hold under `rules`. A pass limit can make any graded deal unwinnable.
    pub fn suits(rules: impl Into<VariantRules>) -> bool {
        rules.into().klondike().is_none_or(|rules| rules.with_vegas_passes().passes.is_none())
    }

    /// The deals of this grade, in rising order.
    pub fn deals(self, rules: VariantRules) -> impl ExactSizeIterator<Item = DealNumber> {
        rules.deal_tables().graded.row(self as usize).iter().copied().map(DealNumber::listed)
    }

    /// A random deal of this grade.
    pub fn deal(self, rules: VariantRules, rng: &mut impl Rng) -> DealNumber {
        let place = rng.random_range(0..self.deals(rules).len());
        rules.deal_tables().graded.deal(self as usize, place)
    }
}
