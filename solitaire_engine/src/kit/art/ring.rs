//! A ring that shows progress.

use std::f32::consts::TAU;

use super::{canvas::Canvas, error::ArtError};

/// The length of the ring in `ring.svg`, and the width of its line.
const LENGTH: f32 = TAU * 44.0;
const LINE: f32 = 11.0;

/// Draws the ring, filled to `percent`.
pub fn draw(canvas: &mut Canvas, percent: u8) -> Result<(), ArtError> {
    // The round ends count as part of the length, so that only 100 closes the ring.
    let dash = (LENGTH * f32::from(percent) / 100.0 - LINE).max(0.1);
    let style = match percent {
        0 => "display:none".to_owned(),
        1..100 => format!("stroke-dasharray:{dash} {LENGTH}"),
        100.. => "display:inline".to_owned(),
    };
    canvas.draw_styled(svg!("ring"), format!(".filled{{{style}}}"))
}
