//! A ladder of ever harder deals.

use serde::{Deserialize, Serialize};

use super::released::deal_tables;
use crate::{cards::DealNumber, rules::Variant};

/// A place on the challenge ladder, from 1 to 50.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Rung(u8);

/// A number that is not on the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no rung {0}: the ladder runs from 1 to {last}", last = Rung::LAST.0)]
pub struct RungError(u64);

impl Rung {
    /// The easiest rung.
    pub const FIRST: Self = Self(1);
    /// The hardest rung.
    pub const LAST: Self = Self(50);

    /// Every rung, from the first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    /// Its number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The rung above, unless this is the last.
    pub fn next(self) -> Option<Self> {
        (self < Self::LAST).then_some(Self(self.0 + 1))
    }

    /// Its deal in `variant`, which can be won under the ladder's rules, if that has a ladder.
    pub fn deal(self, variant: Variant) -> Option<DealNumber> {
        Some(deal_tables(variant.into())?.ladder.deal(usize::from(self.0) - 1, 0))
    }
}

impl TryFrom<u64> for Rung {
    type Error = RungError;

    fn try_from(number: u64) -> Result<Self, Self::Error> {
        Self::all().find(|rung| u64::from(rung.0) == number).ok_or(RungError(number))
    }
}
