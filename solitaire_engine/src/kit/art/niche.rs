//! The arched pictures that lead each game and mode: a backdrop, real cards, and a frame.

use resvg::tiny_skia::Transform;
use solitaire_core::{CardBack, DeckStyle, Suit, Variant};

use super::{
    ArtError, back,
    canvas::{CARD, Canvas},
    face,
    palette::Colour,
    pips,
};

/// The size of a game's arch.
pub const GAME: (f32, f32) = (376.0, 292.0);
/// The size of a game's small arch.
pub const SMALL: (f32, f32) = (106.0, 108.0);
/// The size of a mode's arch.
pub const MODE: (f32, f32) = (98.0, 122.0);

/// What an arch shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// A game's cards on its colour, in an ivory rim with a keystone and a sill.
    Game(Variant),
    /// A sunrise.
    Daily,
    /// A peak with a flag.
    Ladder,
    /// An hourglass.
    TimeAttack,
    /// A cairn.
    Zen,
}

/// A card in an arch: its name, its centre, its width, and its clockwise tilt in degrees.
type Laid = (&'static str, (f32, f32), f32, f32);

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

/// Draws the arch of `subject`.
pub fn draw(canvas: &mut Canvas, subject: Subject) -> Result<(), ArtError> {
    canvas.draw(match subject {
        Subject::Game(variant) => return draw_game(canvas, variant),
        Subject::Daily => svg!("niches/daily"),
        Subject::Ladder => svg!("niches/ladder"),
        Subject::TimeAttack => svg!("niches/time_attack"),
        Subject::Zen => svg!("niches/zen"),
    })?;
    canvas.trim_to(svg!("niches/frames/mode_opening"))?;
    canvas.draw(svg!("niches/frames/mode"))
}

/// Draws the small arch of `variant`.
pub fn draw_small(canvas: &mut Canvas, variant: Variant) -> Result<(), ArtError> {
    let (backdrop, cards) = match variant {
        Variant::Klondike => (svg!("niches/small_klondike"), SMALL_KLONDIKE),
        Variant::FreeCell => (svg!("niches/small_freecell"), SMALL_FREECELL),
        Variant::Spider => (svg!("niches/small_spider"), SMALL_SPIDER),
    };
    canvas.draw(backdrop)?;
    lay(canvas, cards)?;
    canvas.trim_to(svg!("niches/frames/small_opening"))?;
    canvas.draw(svg!("niches/frames/small"))
}

fn draw_game(canvas: &mut Canvas, variant: Variant) -> Result<(), ArtError> {
    let (backdrop, cards, suit, ink) = match variant {
        Variant::Klondike => (svg!("niches/klondike"), KLONDIKE, Suit::Hearts, 0x64101f),
        Variant::FreeCell => (svg!("niches/freecell"), FREECELL, Suit::Clubs, 0x0a3d46),
        Variant::Spider => (svg!("niches/spider"), SPIDER, Suit::Spades, 0x14264c),
    };
    canvas.draw(backdrop)?;
    lay(canvas, cards)?;
    canvas.trim_to(svg!("niches/frames/game_opening"))?;
    canvas.draw(svg!("niches/frames/game"))?;
    let keystone = pips::at((GAME.0 / 2.0, 14.5), 14.0);
    canvas.stamp(pips::symbol(suit), Colour::rgb(ink), &[keystone])
}

fn lay(canvas: &mut Canvas, cards: &[Laid]) -> Result<(), ArtError> {
    cards.iter().try_for_each(|&(name, (x, y), width, tilt)| {
        let place = Transform::from_translate(x, y)
            .pre_rotate(tilt)
            .pre_scale(width / CARD.0, width / CARD.0)
            .pre_translate(-CARD.0 / 2.0, -CARD.1 / 2.0);
        canvas.at(place, |canvas| {
            canvas.draw(svg!("niches/card_shadow"))?;
            match name.parse() {
                Ok(card) => face::draw(canvas, card, DeckStyle::Classic),
                Err(_) => back::draw(canvas, CardBack::Lattice),
            }
        })
    })
}
