//! The front of a card in the large-index deck, for players with low vision.
//!
//! A column shows the top 70 units and the waste the left 105. Each strip holds a whole rank and a
//! whole suit and no part of anything else, since part of one figure can look like another.

use solitaire_core::Card;

use super::{
    canvas::Canvas,
    error::ArtError,
    face::{Faces, rank_text},
    lettering::{self, Cut, Line},
    palette::Palette,
    pips,
};

/// Extra bold, with a flat-topped 3 and a straight-tailed 6 and 9, as the usual ones blur into an 8.
const CUT: Cut =
    Cut { weight: 800.0, alternates: &[('3', "three.1"), ('6', "six.ss01"), ('9', "nine.ss01")] };
/// The middle of what the waste shows, on which the index's rank stands over the huge suit.
const FAN_CENTRE: f32 = 54.5;

const INDEX_RANK: Line = Line { centre: FAN_CENTRE, baseline: 62.5, height: 54.0, max_width: 84.0 };
const HUGE_RANK: Line = Line { centre: 175.0, baseline: 264.0, height: 136.0, max_width: 126.0 };

/// Draws the face of `card`.
pub fn draw(canvas: &mut Canvas, card: Card, faces: Faces) -> Result<(), ArtError> {
    let palette = Palette::of(card.suit(), faces.style);
    canvas.blank_card(palette.paper, palette.edge);
    let symbols = [pips::at((141.0, 36.0), 58.0), pips::at((FAN_CENTRE, 196.0), 92.0)];
    canvas.stamp(pips::symbol(card.suit()), palette.ink, &symbols)?;
    let rank = rank_text(card.rank(), faces.letters);
    lettering::write_in(canvas, &rank, INDEX_RANK, palette.ink, CUT)?;
    lettering::write_in(canvas, &rank, HUGE_RANK, palette.ink, CUT)
}
