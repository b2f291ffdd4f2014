//! Winnable deals, graded by how often [a simple player](crate::solver::simple_player_wins) wins them.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::released::deal_tables;
use crate::{cards::DealNumber, rules::Rules};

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

    /// Whether deals are graded under `rules`. Where a table lists them, another pass limit could make
    /// any of them unwinnable. Other games' are [found](super::graded_deal) under their very rules.
    pub fn applies_to(rules: Rules) -> bool {
        let passes = rules.with_vegas_passes().options().passes;
        deal_tables(rules).is_none() || passes == rules.description().defaults.passes
    }

    /// The listed deals of this grade, in rising order.
    pub fn deals(self, rules: Rules) -> impl ExactSizeIterator<Item = DealNumber> {
        let row = deal_tables(rules).map_or(&[][..], |tables| tables.graded.row(self as usize));
        row.iter().copied().map(DealNumber::listed)
    }

    /// A random deal of this grade, if a table lists them.
    pub fn deal(self, rules: Rules, rng: &mut impl Rng) -> Option<DealNumber> {
        let graded = deal_tables(rules)?.graded;
        Some(graded.deal(self as usize, rng.random_range(0..self.deals(rules).len())))
    }
}
