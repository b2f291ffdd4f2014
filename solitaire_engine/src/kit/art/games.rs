//! How each game looks, by its id. A game that is not listed takes after its family.

use solitaire_core::{Suit, Variant};

/// A card in an arch: its name, its centre, its width, and its clockwise tilt in degrees.
pub type Laid = (&'static str, (f32, f32), f32, f32);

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
    pub pip: Suit,
    /// The backdrop and the cards of its arch. A backdrop's `currentColor` is the game's colour.
    pub(super) arch: (&'static str, &'static [Laid]),
    /// The same for its small arch.
    pub(super) small_arch: (&'static str, &'static [Laid]),
}

/// Stands for a card that lies face down, as it is no card's name.
const BACK: &str = "back";

const KLONDIKE: &[Laid] = &[
    (BACK, (138.0, 156.0), 104.0, -13.0),
    (BACK, (238.0, 156.0), 104.0, 13.0),
    ("KH", (89.0, 228.0), 108.0, -11.0),
    ("JH", (287.0, 228.0), 108.0, 11.0),
    ("QS", (188.0, 215.5), 116.0, 0.0),
];
const FREECELL: &[Laid] = &[
    ("AC", (89.0, 127.4), 62.0, 0.0),
    ("7D", (221.0, 127.4), 62.0, 0.0),
    ("TS", (80.0, 253.0), 96.0, 0.0),
    ("9H", (80.0, 277.0), 96.0, 0.0),
    ("8C", (80.0, 301.0), 96.0, 0.0),
    ("6H", (296.0, 253.0), 96.0, 0.0),
    ("5S", (296.0, 277.0), 96.0, 0.0),
    ("4D", (296.0, 301.0), 96.0, 0.0),
    ("QD", (188.0, 253.0), 104.0, 0.0),
];
const SPIDER: &[Laid] = &[
    ("7S", (95.5, 237.7), 104.0, -14.4),
    ("8S", (126.0, 231.2), 104.0, -9.6),
    ("9S", (156.9, 227.3), 104.0, -4.8),
    ("TS", (188.0, 226.0), 104.0, 0.0),
    ("JS", (219.1, 227.3), 104.0, 4.8),
    ("QS", (250.0, 231.2), 104.0, 9.6),
    ("KS", (280.5, 237.7), 104.0, 14.4),
];
const SMALL_KLONDIKE: &[Laid] =
    &[(BACK, (42.0, 75.0), 60.0, -11.0), ("KH", (60.0, 73.0), 62.0, 6.0)];
const SMALL_FREECELL: &[Laid] = &[("QD", (53.0, 90.0), 66.0, 0.0)];
const SMALL_SPIDER: &[Laid] = &[
    ("JS", (40.0, 84.0), 56.0, -9.0),
    ("QS", (53.0, 81.0), 56.0, 0.0),
    ("KS", (66.0, 83.0), 56.0, 9.0),
];

const PLAIN: GameLook = GameLook {
    light: 0xc3cbd9,
    colour: 0x4d5666,
    dark: 0x232a36,
    pip: Suit::Spades,
    arch: (svg!("niches/plain"), KLONDIKE),
    small_arch: (svg!("niches/plain"), SMALL_PLAIN),
};
const SMALL_PLAIN: &[Laid] = &[(BACK, (42.0, 78.0), 58.0, -10.0), ("AS", (60.0, 76.0), 60.0, 7.0)];

impl GameLook {
    /// The look of `variant`.
    pub fn of(variant: Variant) -> Self {
        Self::listed(variant).unwrap_or_else(|| {
            let family = Self::listed(variant.family()).unwrap_or(PLAIN);
            Self { arch: PLAIN.arch, small_arch: PLAIN.small_arch, ..family }
        })
    }

    fn listed(variant: Variant) -> Option<Self> {
        Some(match variant.id() {
            "klondike" => Self {
                light: 0xff9aa6,
                colour: 0x9c1c30,
                dark: 0x64101f,
                pip: Suit::Hearts,
                arch: (svg!("niches/klondike"), KLONDIKE),
                small_arch: (svg!("niches/small_klondike"), SMALL_KLONDIKE),
            },
            "freecell" => Self {
                light: 0x6fd6dc,
                colour: 0x12656f,
                dark: 0x0a3d46,
                pip: Suit::Clubs,
                arch: (svg!("niches/freecell"), FREECELL),
                small_arch: (svg!("niches/small_freecell"), SMALL_FREECELL),
            },
            "spider" => Self {
                light: 0x9dbcff,
                colour: 0x1f4585,
                dark: 0x14264c,
                pip: Suit::Spades,
                arch: (svg!("niches/spider"), SPIDER),
                small_arch: (svg!("niches/small_spider"), SMALL_SPIDER),
            },
            "pyramid" => Self {
                light: 0xffc27a,
                colour: 0xb9681a,
                dark: 0x6b3608,
                pip: Suit::Diamonds,
                ..PLAIN
            },
            "tripeaks" => Self {
                light: 0xc9aeff,
                colour: 0x5d3c9b,
                dark: 0x321c5e,
                pip: Suit::Diamonds,
                ..PLAIN
            },
            _ => return None,
        })
    }
}
