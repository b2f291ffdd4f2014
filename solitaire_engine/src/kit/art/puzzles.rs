//! The arches of puzzles and lessons.

use resvg::tiny_skia::Transform;
use solitaire_core::{Variant, course::Lesson};

use super::{
    canvas::Canvas,
    error::ArtError,
    games::{
        GameLook,
        Layer::{self, Back, Drawing, Face},
    },
    niche::{self, draw_ground, draw_layer},
};

/// The size of a wide arch.
pub const WIDE: (f32, f32) = (266.0, 172.0);

/// What a wide arch shows. It has an ivory rim, for a panel to continue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WideSubject {
    /// An arrow that circles back, over three cards.
    Mistakes,
    /// Two cards at sunrise.
    Today,
    /// A flame over a row of cards.
    Streak,
}

const RAYS: Layer = Drawing(svg!("niches/wide_rays"));
const MISTAKES: &[Layer] = &[
    RAYS,
    Face("9S", (75.0, 142.0), 75.0, -14.0),
    Face("5H", (131.0, 128.0), 75.0, 0.0),
    Face("KD", (187.0, 140.0), 75.0, 14.0),
    Drawing(svg!("niches/mistakes")),
];
const TODAY: &[Layer] = &[
    Drawing(svg!("niches/today")),
    Face("KC", (109.0, 122.0), 75.0, -8.0),
    Face("QH", (155.0, 124.0), 75.0, 7.0),
];
const STREAK: &[Layer] = &[
    Drawing(svg!("niches/streak")),
    RAYS,
    Face("AS", (53.0, 167.0), 56.0, -16.0),
    Face("2H", (93.0, 160.0), 56.0, -8.0),
    Face("3C", (133.0, 157.0), 56.0, 0.0),
    Face("4D", (173.0, 160.0), 56.0, 8.0),
    Face("5S", (213.0, 167.0), 56.0, 16.0),
];

/// Draws the wide arch of `subject`.
pub fn draw_wide(canvas: &mut Canvas, subject: WideSubject) -> Result<(), ArtError> {
    draw_ground(canvas, &GameLook::of(Variant::default()), WIDE)?;
    let layers = match subject {
        WideSubject::Mistakes => MISTAKES,
        WideSubject::Today => TODAY,
        WideSubject::Streak => STREAK,
    };
    layers.iter().try_for_each(|&layer| draw_layer(canvas, layer))?;
    if subject == WideSubject::Streak {
        let place = Transform::from_scale(1.75, 1.75).post_translate(101.5, 22.0);
        canvas.at(place, |canvas| canvas.draw(svg!("prizes/flame")))?;
    }
    canvas.trim_to(svg!("niches/frames/wide_opening"))?;
    canvas.draw(svg!("niches/frames/wide"))
}

/// Draws the cards of `lesson` in a fan, on its game's colour.
pub fn draw_lesson(canvas: &mut Canvas, lesson: Lesson) -> Result<(), ArtError> {
    let (cards, (width, height)) = (lesson.cards(), niche::MODE);
    draw_ground(canvas, &GameLook::of(lesson.variant()), niche::MODE)?;
    let rays = Transform::from_scale(height / niche::SMALL.1, height / niche::SMALL.1);
    canvas.at(rays.post_translate(-11.0, 0.0), |canvas| canvas.draw(svg!("niches/small_rays")))?;
    let spread = 1.0 / cards.len().saturating_sub(1).max(1) as f32;
    for (at, &card) in cards.iter().enumerate() {
        let side = 2.0 * at as f32 * spread - 1.0;
        let (centre, tilt) = ((width / 2.0 + 16.0 * side, 74.0 + 4.0 * side), 8.0 * side);
        let layer =
            if card.is_empty() { Back(centre, 50.0, tilt) } else { Face(card, centre, 50.0, tilt) };
        draw_layer(canvas, layer)?;
    }
    canvas.trim_to(svg!("niches/frames/mode_opening"))?;
    canvas.draw(svg!("niches/frames/mode"))
}
