//! The three games, and a position that can be any of them.
//!
//! A new variant is a folder with a [`Position`](crate::Position), and one more case in each enum
//! of this module. The compiler then points to every match that needs it.

mod any_position;
mod per_variant;
mod rules;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

pub use self::{any_position::VariantPosition, per_variant::PerVariant, rules::VariantRules};
use crate::{DealNumber, Grid, Position};

/// A game of patience. Files, commands and message ids know it by its name in lower case.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Variant {
    /// Seven columns, a stock and a waste.
    #[default]
    Klondike,
    /// Eight columns, all face up, and four cells.
    FreeCell,
    /// Ten columns and two decks.
    Spider,
}

impl Variant {
    /// Every variant, in the order shown.
    pub const ALL: [Self; 3] = [Self::Klondike, Self::FreeCell, Self::Spider];

    /// Its piles, and where they lie.
    pub fn grid(self) -> Grid {
        VariantRules::from(self).deal(DealNumber::MIN).grid()
    }

    /// Its name in lower case, such as `freecell`.
    pub fn id(self) -> &'static str {
        self.into()
    }
}
