//! The outlines of empty piles: white and black at low opacity, so that they suit any table.

use solitaire_core::{EmptyMark, Rank, Suit};

use super::{
    canvas::{CARD, Canvas},
    error::ArtError,
    face::rank_text,
    lettering::{self, Line},
    palette::Colour,
    pips,
};

const INLAY: Colour = Colour(0xffff_ff38);

/// Draws `marker`.
pub fn draw(canvas: &mut Canvas, marker: EmptyMark, letters: [char; 4]) -> Result<(), ArtError> {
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
                Line { centre: centre.0 + 1.0, baseline: 234.0, height: 66.0, max_width: 80.0 };
            lettering::write(canvas, &rank_text(Rank::KING, letters), line, INLAY)
        }
    }
}

/// Draws a foundation of `suit` that starts with `rank`.
pub fn draw_base(canvas: &mut Canvas, suit: Suit, rank: &str) -> Result<(), ArtError> {
    let centre = CARD.0 / 2.0;
    canvas.draw(svg!("markers/well"))?;
    canvas.stamp(pips::symbol(suit), INLAY, &[pips::at((centre, 232.0), 88.0)])?;
    // The rank is a rule that the player has to read, so it is stronger than other marks.
    let line = Line { centre, baseline: 162.0, height: 84.0, max_width: 150.0 };
    lettering::write(canvas, rank, line, INLAY.with_alpha(0x70))
}
