//! The names of the cosmetics, which settings store and the engine draws.

use serde::{Deserialize, Serialize};

/// The colours of the card faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum DeckStyle {
    /// Red and black on ivory.
    #[default]
    Classic,
    /// Light ink on dark paper.
    Dark,
    /// A colour for each suit: two warm, two cool.
    FourColour,
    /// Very large ranks and suits on white, for low vision.
    LargeIndex,
}

impl DeckStyle {
    /// Every deck. None is ever locked, since they help people to read the cards.
    pub const ALL: [Self; 4] = [Self::Classic, Self::Dark, Self::FourColour, Self::LargeIndex];
}

/// The design on the back of the cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum CardBack {
    /// A navy lattice around the symbol of iron.
    #[default]
    Lattice,
    /// Crimson rosettes.
    Rosette,
    /// Teal waves.
    Waves,
    /// Gears in rust and copper.
    Foundry,
    /// A night sky.
    Stars,
    /// Gold rays on black.
    Sunburst,
}

impl CardBack {
    /// Every back, in the order that levels unlock them.
    pub const ALL: [Self; 6] =
        [Self::Lattice, Self::Rosette, Self::Waves, Self::Foundry, Self::Stars, Self::Sunburst];

    /// The level at which it can be picked.
    pub const fn level(self) -> u32 {
        [1, 1, 2, 4, 7, 10][self as usize]
    }
}

/// The surface that the cards lie on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum TableStyle {
    /// Green felt.
    #[default]
    Felt,
    /// Deep blue felt.
    Midnight,
    /// Grey stone.
    Slate,
    /// Wine-red baize.
    Claret,
    /// Dark wood.
    Walnut,
}

impl TableStyle {
    /// Every table, in the order that levels unlock them.
    pub const ALL: [Self; 5] =
        [Self::Felt, Self::Midnight, Self::Slate, Self::Claret, Self::Walnut];

    /// The level at which it can be picked.
    pub const fn level(self) -> u32 {
        [1, 1, 3, 5, 8][self as usize]
    }
}
