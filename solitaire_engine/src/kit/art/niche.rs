//! The arched pictures that lead each game and mode: a backdrop, real cards, and a frame.

use resvg::tiny_skia::Transform;
use solitaire_core::{CardBack, Variant};

use super::{
    back,
    canvas::{CARD, Canvas},
    error::ArtError,
    face::{self, Faces},
    games::{GameLook, Layer},
    palette::Colour,
    pips,
};

/// The size of a game's arch.
pub const GAME: (f32, f32) = (224.0, 256.0);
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
    /// A card with a piece of a jigsaw.
    Puzzles,
    /// A peak with a flag.
    Ladder,
    /// An hourglass.
    TimeAttack,
    /// A cairn.
    Zen,
    /// Three small arches in the games' colours.
    Library,
    /// Three people behind a hand of cards.
    Players,
}

/// Draws the arch of `subject`.
pub fn draw(canvas: &mut Canvas, subject: Subject) -> Result<(), ArtError> {
    canvas.draw(match subject {
        Subject::Game(variant) => return draw_game(canvas, variant),
        Subject::Daily => svg!("niches/daily"),
        Subject::Puzzles => svg!("niches/puzzles"),
        Subject::Ladder => svg!("niches/ladder"),
        Subject::TimeAttack => svg!("niches/time_attack"),
        Subject::Zen => svg!("niches/zen"),
        Subject::Library => svg!("niches/library"),
        Subject::Players => svg!("niches/players"),
    })?;
    canvas.trim_to(svg!("niches/frames/mode_opening"))?;
    canvas.draw(svg!("niches/frames/mode"))
}

/// Draws the small arch of `variant`.
pub fn draw_small(canvas: &mut Canvas, variant: Variant) -> Result<(), ArtError> {
    let look = GameLook::of(variant);
    draw_ground(canvas, &look, SMALL)?;
    look.small_arch.iter().try_for_each(|&layer| draw_layer(canvas, layer))?;
    canvas.trim_to(svg!("niches/frames/small_opening"))?;
    canvas.draw(svg!("niches/frames/small"))
}

/// Covers a picture of `size` with a game's colour, lit from the middle.
pub fn draw_ground(canvas: &mut Canvas, look: &GameLook, size: (f32, f32)) -> Result<(), ArtError> {
    let [lit, body, shade] = [look.lit, look.colour, look.dark].map(Colour::rgb);
    let style_sheet =
        format!(".light{{color:{lit}}} .body{{color:{body}}} .shade{{color:{shade}}}");
    let whole = Transform::from_scale(size.0, size.1);
    canvas.at(whole, |canvas| canvas.draw_styled(svg!("niches/ground"), style_sheet))
}

fn draw_game(canvas: &mut Canvas, variant: Variant) -> Result<(), ArtError> {
    let look = GameLook::of(variant);
    draw_ground(canvas, &look, GAME)?;
    look.arch.iter().try_for_each(|&layer| draw_layer(canvas, layer))?;
    canvas.trim_to(svg!("niches/frames/game_opening"))?;
    canvas.draw(svg!("niches/frames/game"))?;
    let keystone = pips::at((GAME.0 / 2.0, 12.5), 13.5);
    canvas.stamp(look.pip.drawing(), Colour::rgb(look.dark), &[keystone])
}

/// Draws one part of an arch.
pub fn draw_layer(canvas: &mut Canvas, layer: Layer) -> Result<(), ArtError> {
    let (card, (x, y), width, tilt) = match layer {
        Layer::Drawing(svg) => return canvas.draw(svg),
        Layer::Face(name, centre, width, tilt) => (name.parse().ok(), centre, width, tilt),
        Layer::Back(centre, width, tilt) => (None, centre, width, tilt),
    };
    let place = Transform::from_translate(x, y)
        .pre_rotate(tilt)
        .pre_scale(width / CARD.0, width / CARD.0)
        .pre_translate(-CARD.0 / 2.0, -CARD.1 / 2.0);
    canvas.at(place, |canvas| {
        canvas.draw(svg!("niches/card_shadow"))?;
        match card {
            Some(card) => face::draw(canvas, card, Faces::default()),
            None => back::draw(canvas, CardBack::Lattice),
        }
    })
}
