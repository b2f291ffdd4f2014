//! The outlines of empty piles: white and black at low opacity, so that they suit any table.

use solitaire_core::EmptyMark;

use super::{
    canvas::{CARD, Canvas},
    error::ArtError,
    lettering::{self, Line},
    palette::Colour,
    pips,
};

const INLAY: Colour = Colour(0xffff_ff38);

/// Draws `marker`.
pub fn draw(canvas: &mut Canvas, marker: EmptyMark) -> Result<(), ArtError> {
    let centre = (CARD.0 / 2.0, CARD.1 / 2.0);
    if !matches!(marker, EmptyMark::Spent | EmptyMark::Hidden) {
        canvas.draw(svg!("markers/well"))?;
    }
    match marker {
        EmptyMark::Plain | EmptyMark::Hidden => Ok(()),
        EmptyMark::Cell => canvas.draw(svg!("markers/cell")),
        EmptyMark::Recycle => canvas.draw(svg!("markers/recycle")),
        EmptyMark::Spent => canvas.draw(svg!("markers/spent")),
        EmptyMark::Suit(suit) => {
            canvas.stamp(pips::symbol(suit), INLAY, &[pips::at(centre, 104.0)])
        }
        EmptyMark::King => {
            canvas.draw_in(svg!("markers/crown"), INLAY)?;
            let line =
                Line { centre: centre.0 + 2.0, baseline: 234.0, height: 66.0, max_width: 80.0 };
            lettering::write(canvas, "K", line, INLAY)
        }
    }
}
