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
    /// The least.
    Bronze,
    /// Better than bronze.
    Silver,
    /// Better than silver.
    Gold,
    /// The best.
    Diamond,
}

impl Metal {
    /// The crowns of a day, from the least to the best.
    pub const CROWNS: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Diamond];

    /// The metal of a day's crown, with this many of its deals won.
    pub fn of_crown(wins: usize) -> Option<Self> {
        match wins {
            0 => None,
            1 => Some(Self::Bronze),
            2 => Some(Self::Silver),
            3 | 4 => Some(Self::Gold),
            _ => Some(Self::Diamond),
        }
    }
}

/// Draws the prize `svg` in `metal`. Gold is set with a jewel, and diamond is cut in facets.
pub fn draw(canvas: &mut Canvas, svg: &str, metal: Metal) -> Result<(), ArtError> {
    let [light, body, shade, edge] = match metal {
        Metal::Iron => [0x858f9e, 0x66707f, 0x454d5b, 0x353c48],
        Metal::Bronze => [0xf0bd90, 0xcd8a55, 0x8a5228, 0x74421c],
        Metal::Silver => [0xffffff, 0xcfd7e2, 0x7f8ba0, 0x5f6b80],
        Metal::Gold => [0xffe6a0, 0xf2c250, 0xb07f22, 0x8f6414],
        Metal::Diamond => [0xf0fdff, 0x7fdcff, 0x5478e6, 0x2f4fae],
    }
    .map(Colour::rgb);
    let [jewel, facets] =
        [Metal::Gold, Metal::Diamond].map(|it| if it == metal { "inline" } else { "none" });
    let style_sheet = format!(
        ".light{{color:{light}}} .body{{color:{body}}} .shade{{color:{shade}}} \
         .edge{{color:{edge}}} .jewel{{display:{jewel}}} .facets{{display:{facets}}}"
    );
    canvas.draw_styled(svg, style_sheet)
}
