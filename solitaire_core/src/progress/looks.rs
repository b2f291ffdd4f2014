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
    /// A bee on a honeycomb.
    Hive,
    /// Two carp that circle in a pond.
    Koi,
    /// The northern lights over a lake.
    Aurora,
    /// A peacock with its tail spread.
    Peacock,
    /// A window of stained glass.
    Cathedral,
    /// A pale green moth under the phases of the moon.
    Moth,
    /// A golden bird that rises from the fire.
    Phoenix,
    /// The player's own picture.
    Own,
}

impl CardBack {
    /// Every built-in back, in the order that levels unlock them.
    pub const ALL: [Self; 13] = [
        Self::Lattice,
        Self::Rosette,
        Self::Waves,
        Self::Foundry,
        Self::Stars,
        Self::Sunburst,
        Self::Hive,
        Self::Koi,
        Self::Aurora,
        Self::Peacock,
        Self::Cathedral,
        Self::Moth,
        Self::Phoenix,
    ];

    /// The level at which it can be picked.
    pub const fn level(self) -> u32 {
        match self {
            Self::Lattice | Self::Rosette | Self::Own => 1,
            Self::Waves => 2,
            Self::Foundry => 4,
            Self::Stars => 7,
            Self::Sunburst => 10,
            Self::Hive => 13,
            Self::Koi => 18,
            Self::Aurora => 24,
            Self::Peacock => 30,
            Self::Cathedral => 36,
            Self::Moth => 43,
            Self::Phoenix => 50,
        }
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
    /// A desk's leather top, tooled in gold.
    Leather,
    /// Ripples of light in shallow water.
    Lagoon,
    /// Plum silk with a woven figure.
    Damask,
    /// Black stone with veins of gold.
    Marble,
    /// Stars and glowing clouds.
    Nebula,
    /// The player's own picture.
    Own,
}

impl TableStyle {
    /// Every built-in table, in the order that levels unlock them.
    pub const ALL: [Self; 10] = [
        Self::Felt,
        Self::Midnight,
        Self::Slate,
        Self::Claret,
        Self::Walnut,
        Self::Leather,
        Self::Lagoon,
        Self::Damask,
        Self::Marble,
        Self::Nebula,
    ];

    /// The level at which it can be picked.
    pub const fn level(self) -> u32 {
        match self {
            Self::Felt | Self::Midnight | Self::Own => 1,
            Self::Slate => 3,
            Self::Claret => 5,
            Self::Walnut => 8,
            Self::Leather => 15,
            Self::Lagoon => 21,
            Self::Damask => 27,
            Self::Marble => 39,
            Self::Nebula => 47,
        }
    }
}

/// How the cards of a won game fly off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Celebration {
    /// Another of the unlocked ones each time.
    #[default]
    Surprise,
    /// Each suit bounces away as a ribbon.
    Cascade,
    /// The cards form a wheel that turns.
    Wheel,
    /// They rise in bundles, which burst.
    Fireworks,
    /// They draw a heart that beats.
    Heart,
    /// They stream across the window as a wave.
    Wave,
    /// They shoot up and fall to both sides.
    Fountain,
    /// They wind outwards from the middle.
    Spiral,
    /// They drift down from above.
    Rain,
}

impl Celebration {
    /// Every celebration, in the order that levels unlock them.
    pub const ALL: [Self; 9] = [
        Self::Surprise,
        Self::Cascade,
        Self::Wheel,
        Self::Fireworks,
        Self::Heart,
        Self::Wave,
        Self::Fountain,
        Self::Spiral,
        Self::Rain,
    ];

    /// The level at which it can be picked.
    pub const fn level(self) -> u32 {
        match self {
            Self::Surprise
            | Self::Cascade
            | Self::Wheel
            | Self::Fireworks
            | Self::Heart
            | Self::Wave => 1,
            Self::Fountain => 12,
            Self::Spiral => 33,
            Self::Rain => 45,
        }
    }
}
