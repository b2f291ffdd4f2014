//! How each game looks, by its id. A game that is not listed takes after its family.

use solitaire_core::{Suit, Variant};

use self::Layer::{Back, Drawing, Face};
use super::pips::Pip;

/// A part of a game's arch. A card has its centre, its width, and its clockwise tilt in degrees.
#[derive(Clone, Copy)]
pub enum Layer {
    /// An SVG document as large as the arch.
    Drawing(&'static str),
    /// The card with this name.
    Face(&'static str, (f32, f32), f32, f32),
    /// A card that lies face down.
    Back((f32, f32), f32, f32),
}

/// A game's colour and pip, and what its arches show.
#[derive(Clone, Copy)]
pub struct GameLook {
    /// Its colour on navy, as RGB.
    pub light: u32,
    /// Its colour on ivory.
    pub colour: u32,
    /// Its colour on gold.
    pub dark: u32,
    /// Its pip.
    pub pip: Pip,
    /// Its colour where the light falls, in the middle of an arch.
    pub(super) lit: u32,
    /// What its arch shows, from back to front.
    pub(super) arch: &'static [Layer],
    /// The same for its small arch.
    pub(super) small_arch: &'static [Layer],
}

const KLONDIKE: &[Layer] = &[
    Drawing(svg!("niches/rays")),
    Back((83.0, 116.0), 74.0, -13.0),
    Back((141.0, 116.0), 74.0, 13.0),
    Face("KH", (53.0, 213.0), 74.0, -6.0),
    Face("QS", (112.0, 195.0), 86.0, 0.0),
    Face("JH", (172.0, 213.0), 74.0, 6.0),
];
const FREECELL: &[Layer] = &[
    Drawing(svg!("niches/freecell")),
    Face("AC", (49.8, 112.2), 37.5, 0.0),
    Face("7D", (132.8, 112.2), 37.5, 0.0),
    Face("KS", (48.5, 194.0), 59.0, 0.0),
    Face("QH", (48.5, 211.0), 59.0, 0.0),
    Face("JC", (48.5, 228.0), 59.0, 0.0),
    Face("KC", (112.0, 194.0), 59.0, 0.0),
    Face("QD", (112.0, 211.0), 59.0, 0.0),
    Face("TH", (175.5, 194.0), 59.0, 0.0),
    Face("9S", (175.5, 211.0), 59.0, 0.0),
    Face("8D", (175.5, 228.0), 59.0, 0.0),
];
const SPIDER: &[Layer] = &[
    Drawing(svg!("niches/spider")),
    Face("9S", (66.9, 202.4), 86.0, -11.2),
    Face("TS", (88.4, 199.1), 86.0, -5.6),
    Face("JS", (112.0, 198.0), 86.0, 0.0),
    Face("QS", (133.6, 199.1), 86.0, 5.6),
    Face("KS", (155.1, 202.4), 86.0, 11.2),
];
const PYRAMID: &[Layer] = &[
    Drawing(svg!("niches/pyramid")),
    Face("KD", (112.0, 112.0), 57.5, 0.0),
    Face("QC", (83.0, 165.0), 57.5, 0.0),
    Face("AH", (141.0, 165.0), 57.5, 0.0),
    Face("2D", (54.0, 218.0), 57.5, 0.0),
    Face("JS", (112.0, 218.0), 57.5, 0.0),
    Face("KH", (170.0, 218.0), 57.5, 0.0),
];
const TRIPEAKS: &[Layer] = &[
    Drawing(svg!("niches/tripeaks")),
    Back((99.0, 154.1), 92.0, 45.0),
    Back((40.1, 183.4), 70.0, 45.0),
    Back((164.1, 183.4), 70.0, 45.0),
    Drawing(svg!("niches/tripeaks_snow")),
    Face("QH", (54.0, 230.0), 58.0, -6.0),
    Face("KC", (112.0, 226.0), 58.0, 0.0),
    Face("AD", (170.0, 230.0), 58.0, 6.0),
];
const SMALL_KLONDIKE: &[Layer] = &[
    Drawing(svg!("niches/small_rays")),
    Back((42.0, 75.0), 60.0, -11.0),
    Face("KH", (60.0, 73.0), 62.0, 6.0),
];
const SMALL_FREECELL: &[Layer] =
    &[Drawing(svg!("niches/small_freecell")), Face("QD", (53.0, 90.0), 66.0, 0.0)];
const SMALL_SPIDER: &[Layer] = &[
    Drawing(svg!("niches/small_spider")),
    Face("JS", (40.0, 84.0), 56.0, -9.0),
    Face("QS", (53.0, 81.0), 56.0, 0.0),
    Face("KS", (66.0, 83.0), 56.0, 9.0),
];
const SMALL_PYRAMID: &[Layer] = &[
    Drawing(svg!("niches/small_pyramid")),
    Face("KD", (53.0, 56.0), 40.0, 0.0),
    Face("QC", (32.5, 94.0), 40.0, 0.0),
    Face("AH", (73.5, 94.0), 40.0, 0.0),
];
const SMALL_TRIPEAKS: &[Layer] =
    &[Drawing(svg!("niches/small_tripeaks")), Face("KC", (53.0, 96.0), 44.0, 0.0)];

const IRON: GameLook = GameLook {
    light: 0xc3cbd9,
    colour: 0x4d5666,
    dark: 0x232a36,
    pip: Pip::Suit(Suit::Spades),
    lit: 0x7c8698,
    arch: &[
        Drawing(svg!("niches/rays")),
        Back((72.0, 180.0), 88.0, -16.0),
        Back((152.0, 180.0), 88.0, 16.0),
        Face("AS", (112.0, 162.0), 104.0, 0.0),
    ],
    small_arch: &[
        Drawing(svg!("niches/small_rays")),
        Back((42.0, 78.0), 58.0, -10.0),
        Face("AS", (60.0, 76.0), 60.0, 7.0),
    ],
};

impl GameLook {
    /// The look of `variant`. A player's own game is iron, unless it names a family.
    pub fn of(variant: Variant) -> Self {
        Self::listed(variant).unwrap_or_else(|| {
            // A player's game can name a library game, which has a family of its own.
            let family = Self::listed(variant.family().family()).unwrap_or(IRON);
            Self { arch: IRON.arch, small_arch: IRON.small_arch, ..family }
        })
    }

    fn listed(variant: Variant) -> Option<Self> {
        // A player's file can have the name of a built-in game.
        let built_in = Variant::all().find(|&it| it == variant)?;
        Some(match built_in.id() {
            "klondike" => Self {
                light: 0xff9aa6,
                colour: 0x9c1c30,
                dark: 0x64101f,
                pip: Pip::Suit(Suit::Hearts),
                lit: 0xcf5a4e,
                arch: KLONDIKE,
                small_arch: SMALL_KLONDIKE,
            },
            "freecell" => Self {
                light: 0x6fd6dc,
                colour: 0x12656f,
                dark: 0x0a3d46,
                pip: Pip::Suit(Suit::Clubs),
                lit: 0x45968d,
                arch: FREECELL,
                small_arch: SMALL_FREECELL,
            },
            "spider" => Self {
                light: 0x9dbcff,
                colour: 0x1f4585,
                dark: 0x14264c,
                pip: Pip::Suit(Suit::Spades),
                lit: 0x54709f,
                arch: SPIDER,
                small_arch: SMALL_SPIDER,
            },
            "pyramid" => Self {
                light: 0xffc27a,
                colour: 0xb9681a,
                dark: 0x6b3608,
                pip: Pip::Suit(Suit::Diamonds),
                lit: 0xeaa544,
                arch: PYRAMID,
                small_arch: SMALL_PYRAMID,
            },
            "tripeaks" => Self {
                light: 0xc9aeff,
                colour: 0x5d3c9b,
                dark: 0x321c5e,
                pip: Pip::Star,
                lit: 0x9a74c9,
                arch: TRIPEAKS,
                small_arch: SMALL_TRIPEAKS,
            },
            _ => return None,
        })
    }
}
