//! Crowns and trophies. Each is drawn once, in gold, and a style sheet casts it in another metal.

use super::{canvas::Canvas, error::ArtError, palette::Colour};

/// The size of a crown.
pub const CROWN: (f32, f32) = (52.0, 40.0);
/// The size of a trophy.
pub const TROPHY: (f32, f32) = (104.0, 104.0);
/// The size of the flame of a streak.
pub const FLAME: (f32, f32) = (36.0, 50.0);

/// What a prize is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Metal {
    /// Dull, for a prize that is not yet won.
    Iron,
    /// The third best.
    Bronze,
    /// The second best.
    Silver,
    /// The best.
    Gold,
}

impl Metal {
    /// The crowns for one, two and all three of a day's deals.
    pub const CROWNS: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The metal of a day's crown, with this many of its deals won.
    pub fn of_crown(wins: usize) -> Option<Self> {
        Self::CROWNS.get(wins.checked_sub(1)?).copied()
    }
}

/// Draws the prize `svg` in `metal`. Only gold is set with a jewel.
pub fn draw(canvas: &mut Canvas, svg: &str, metal: Metal) -> Result<(), ArtError> {
    let [light, body, shade, edge] = match metal {
        Metal::Iron => [0x858f9e, 0x66707f, 0x454d5b, 0x353c48],
        Metal::Bronze => [0xf0bd90, 0xcd8a55, 0x8a5228, 0x74421c],
        Metal::Silver => [0xffffff, 0xcfd7e2, 0x7f8ba0, 0x5f6b80],
        Metal::Gold => [0xffe6a0, 0xf2c250, 0xb07f22, 0x8f6414],
    }
    .map(Colour::rgb);
    let jewel = if metal == Metal::Gold { "inline" } else { "none" };
    let style_sheet = format!(
        ".light{{color:{light}}} .body{{color:{body}}} .shade{{color:{shade}}} \
         .edge{{color:{edge}}} .jewel{{display:{jewel}}}"
    );
    canvas.draw_styled(svg, style_sheet)
}
