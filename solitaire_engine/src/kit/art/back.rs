//! The back of a card. Each design keeps its top 25 units plain, so that a stack looks tidy.

use solitaire_core::CardBack;

use super::{
    canvas::Canvas,
    error::ArtError,
    lettering::{self, Line},
    palette::{Colour, IVORY, IVORY_EDGE},
};

/// Draws the back `design`.
pub fn draw(canvas: &mut Canvas, design: CardBack) -> Result<(), ArtError> {
    canvas.blank_card(IVORY, IVORY_EDGE);
    canvas.draw(match design {
        CardBack::Lattice | CardBack::Own => svg!("backs/lattice"),
        CardBack::Rosette => svg!("backs/rosette"),
        CardBack::Waves => svg!("backs/waves"),
        CardBack::Foundry => svg!("backs/foundry"),
        CardBack::Stars => svg!("backs/stars"),
        CardBack::Sunburst => svg!("backs/sunburst"),
        CardBack::Hive => svg!("backs/hive"),
        CardBack::Koi => svg!("backs/koi"),
        CardBack::Aurora => svg!("backs/aurora"),
        CardBack::Peacock => svg!("backs/peacock"),
        CardBack::Cathedral => svg!("backs/cathedral"),
        CardBack::Moth => svg!("backs/moth"),
        CardBack::Phoenix => svg!("backs/phoenix"),
    })?;
    if matches!(design, CardBack::Lattice | CardBack::Own) {
        let line = Line { centre: 126.0, baseline: 191.0, height: 33.0, max_width: 60.0 };
        lettering::write(canvas, "Fe", line, Colour::rgb(0xefc76e))?;
    }
    Ok(())
}
