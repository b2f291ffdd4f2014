//! The colours of the decks.

use std::fmt;

use resvg::tiny_skia::Color;
use solitaire_core::{DeckStyle, Suit};

/// An sRGB colour, as `0xRRGGBBAA`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    /// The opaque colour `0xRRGGBB`.
    pub const fn rgb(rgb: u32) -> Self {
        Self(rgb << 8 | 0xff)
    }

    /// This colour with another opacity.
    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self(self.0 & !0xff | alpha as u32)
    }
}

impl From<Colour> for Color {
    fn from(colour: Colour) -> Self {
        let [red, green, blue, alpha] = colour.0.to_be_bytes();
        Self::from_rgba8(red, green, blue, alpha)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:08x}", self.0)
    }
}

/// The paper of the light decks and of the backs' border.
pub const IVORY: Colour = Colour::rgb(0xfdfaf2);
/// The colour of a picture that is to be tinted.
pub const WHITE: Colour = Colour::rgb(0xffffff);
/// The darkest ink.
pub const INK: Colour = Colour::rgb(0x171d2b);
/// The cut edge of ivory paper.
pub const IVORY_EDGE: Colour = Colour::rgb(0xb3ad9c);

/// The colours of one suit in one deck.
pub struct Palette {
    /// The card itself.
    pub paper: Colour,
    /// The hairline that parts stacked cards.
    pub edge: Colour,
    /// The rank and the pips.
    pub ink: Colour,
    /// A court figure's main garment.
    pub robe: Colour,
    /// The arch behind a court figure.
    pub niche: Colour,
}

impl Palette {
    /// The colours of `suit` in the deck `style`.
    pub fn of(suit: Suit, style: DeckStyle) -> Self {
        let [ink, robe, niche] = match (style, suit) {
            (DeckStyle::Classic, Suit::Clubs) => [0x171d2b, 0x1f5056, 0xd5e3dc],
            (DeckStyle::Classic, Suit::Diamonds) => [0xc01c2c, 0xc9382a, 0xf8e2c2],
            (DeckStyle::FourColour, Suit::Clubs) => [0x0c62b0, 0x1a6cb4, 0xd0e6f3],
            (DeckStyle::FourColour, Suit::Diamonds) => [0xc95800, 0xd9680f, 0xfbe6bd],
            (DeckStyle::Dark, Suit::Clubs) => [0xe4ebf5, 0x2b737a, 0x39505a],
            (DeckStyle::Dark, Suit::Diamonds) => [0xff7377, 0xcf4130, 0x613f3c],
            (DeckStyle::Dark, Suit::Hearts) => [0xff7377, 0xbf2740, 0x5e3a4a],
            (DeckStyle::Dark, Suit::Spades) => [0xe4ebf5, 0x35548f, 0x434d6a],
            (DeckStyle::LargeIndex, Suit::Clubs | Suit::Spades) => [0x000000; 3],
            (DeckStyle::LargeIndex, Suit::Diamonds | Suit::Hearts) => [0xd00000; 3],
            (_, Suit::Hearts) => [0xc01c2c, 0xb21e35, 0xf7dcd3],
            (_, Suit::Spades) => [0x171d2b, 0x243a66, 0xd8dfec],
        }
        .map(Colour::rgb);
        let (paper, edge) = match style {
            DeckStyle::Dark => (Colour::rgb(0x20252f), Colour::rgb(0x6d778a)),
            DeckStyle::LargeIndex => (WHITE, Colour::rgb(0x4a4a4a)),
            DeckStyle::Classic | DeckStyle::FourColour => (IVORY, IVORY_EDGE),
        };
        Self { paper, edge, ink, robe, niche }
    }
}
