//! Numbered deals.
//!
//! A number gives the same cards in every release: stored games depend on it.

use std::{fmt, str::FromStr};

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// The number of a deal, from 1 to 2,147,483,647.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct DealNumber(u32);

impl DealNumber {
    /// The first deal.
    pub const MIN: Self = Self(1);
    /// The last deal.
    pub const MAX: Self = Self(i32::MAX as u32);

    /// A deal picked evenly from all of them.
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random_range(Self::MIN.0..=Self::MAX.0))
    }

    /// A deal from one of the shipped tables, which hold only valid numbers.
    pub(crate) const fn listed(number: u32) -> Self {
        Self(number)
    }

    /// The number itself.
    pub const fn get(self) -> u32 {
        self.0
    }

    /// Shuffles `deck` with Microsoft's generator. Cards are then dealt from its end.
    pub(crate) fn shuffle<T>(self, deck: &mut [T]) {
        let mut state = self.0;
        for last in (1..deck.len()).rev() {
            state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
            let random = (state >> 16) & 0x7fff;
            deck.swap(last, random as usize % (last + 1));
        }
    }
}

/// Something that is not the number of a deal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no deal {0:?}: deals are whole numbers from 1 to 2147483647")]
pub struct DealNumberError(String);

impl TryFrom<u64> for DealNumber {
    type Error = DealNumberError;

    fn try_from(number: u64) -> Result<Self, Self::Error> {
        match u32::try_from(number) {
            Ok(number) if (Self::MIN.0..=Self::MAX.0).contains(&number) => Ok(Self(number)),
            _ => Err(DealNumberError(number.to_string())),
        }
    }
}

impl FromStr for DealNumber {
    type Err = DealNumberError;

    /// Reads a number as people write it: `617`, `#617` or `1,234,567`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let refusal = || DealNumberError(text.chars().take(30).collect());
        let number = text.trim().trim_start_matches('#');
        if number.split([',', ' ']).skip(1).any(|group| group.len() != 3) {
            return Err(refusal());
        }
        number.replace([',', ' '], "").parse::<u64>().map_err(|_| refusal())?.try_into()
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
