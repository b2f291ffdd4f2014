//! The arched pictures that lead each game and mode: a backdrop, real cards, and a frame.

use resvg::tiny_skia::Transform;
use solitaire_core::{CardBack, DeckStyle, Variant};

use super::{
    back,
    canvas::{CARD, Canvas},
    error::ArtError,
    face,
    games::{GameLook, Laid},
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
    let look = GameLook::of(variant);
    let (backdrop, cards) = look.small_arch;
    canvas.draw_in(backdrop, Colour::rgb(look.colour))?;
    lay(canvas, cards)?;
    canvas.trim_to(svg!("niches/frames/small_opening"))?;
    canvas.draw(svg!("niches/frames/small"))
}

fn draw_game(canvas: &mut Canvas, variant: Variant) -> Result<(), ArtError> {
    let look = GameLook::of(variant);
    let (backdrop, cards) = look.arch;
    canvas.draw_in(backdrop, Colour::rgb(look.colour))?;
    lay(canvas, cards)?;
    canvas.trim_to(svg!("niches/frames/game_opening"))?;
    canvas.draw(svg!("niches/frames/game"))?;
    let keystone = pips::at((GAME.0 / 2.0, 14.5), 14.0);
    canvas.stamp(pips::symbol(look.pip), Colour::rgb(look.dark), &[keystone])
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
