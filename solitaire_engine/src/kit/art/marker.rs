//! The outlines of empty piles: white and black at low opacity, so that they suit any table.

use solitaire_core::Suit;

use super::{
    ArtError,
    canvas::{CARD, Canvas},
    lettering::{self, Line},
    palette::Colour,
    pips,
};

const INLAY: Colour = Colour(0xffff_ff38);

/// What an empty pile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Marker {
    /// The waste.
    Plain,
    /// A stock that can be refilled from the waste.
    Recycle,
    /// A stock with no passes left.
    Spent,
    /// The foundation of a suit.
    Foundation(Suit),
    /// A column, which only a king can fill.
    King,
}

/// Draws `marker`.
pub fn draw(canvas: &mut Canvas, marker: Marker) -> Result<(), ArtError> {
    let centre = (CARD.0 / 2.0, CARD.1 / 2.0);
    if marker != Marker::Spent {
        canvas.draw(svg!("markers/well"))?;
    }
    match marker {
        Marker::Plain => Ok(()),
        Marker::Recycle => canvas.draw(svg!("markers/recycle")),
        Marker::Spent => canvas.draw(svg!("markers/spent")),
        Marker::Foundation(suit) => {
            canvas.stamp(pips::symbol(suit), INLAY, &[pips::at(centre, 104.0)])
        }
        Marker::King => {
            canvas.draw_in(svg!("markers/crown"), INLAY)?;
            let line =
                Line { centre: centre.0 + 2.0, baseline: 234.0, height: 66.0, max_width: 80.0 };
            lettering::write(canvas, "K", line, INLAY)
        }
    }
}
