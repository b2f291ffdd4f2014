//! A pixmap that is drawn on in a picture's own units.

use resvg::{
    tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Transform},
    usvg::{Options, Resolvers, Tree},
};

use super::{ArtError, MAX_SIDE, palette::Colour};

/// A card's width and height, in the units that every card drawing uses.
pub const CARD: (f32, f32) = (250.0, 350.0);
const CORNER_RADIUS: f32 = 16.0;

/// The pixels of one picture.
pub struct Canvas {
    /// Premultiplied pixels.
    pub pixmap: Pixmap,
    to_pixels: Transform,
}

impl Canvas {
    /// A clear canvas of `width` by `height` pixels that spans `units`.
    pub fn new(width: u32, height: u32, units: (f32, f32)) -> Result<Self, ArtError> {
        let pixmap = (width.max(height) <= MAX_SIDE)
            .then(|| Pixmap::new(width, height))
            .flatten()
            .ok_or(ArtError::Size(width, height))?;
        let to_pixels = Transform::from_scale(width as f32 / units.0, height as f32 / units.1);
        Ok(Self { pixmap, to_pixels })
    }

    /// Draws an SVG document as it is.
    pub fn draw(&mut self, svg: &str) -> Result<(), ArtError> {
        self.render(svg, None, &[Transform::identity()])
    }

    /// Draws an SVG document with `colour` as its `currentColor`.
    pub fn draw_in(&mut self, svg: &str, colour: Colour) -> Result<(), ArtError> {
        self.stamp(svg, colour, &[Transform::identity()])
    }

    /// Draws an SVG document at each of `places`, with `colour` as its `currentColor`.
    pub fn stamp(
        &mut self,
        svg: &str,
        colour: Colour,
        places: &[Transform],
    ) -> Result<(), ArtError> {
        self.render(svg, Some(format!("svg{{color:{colour}}}")), places)
    }

    fn render(
        &mut self,
        svg: &str,
        style_sheet: Option<String>,
        places: &[Transform],
    ) -> Result<(), ArtError> {
        let options = Options { style_sheet, ..Options::default() };
        let tree = Tree::from_str(svg, &options, &Resolvers::default())?;
        for &place in places {
            resvg::render(&tree, self.to_pixels.pre_concat(place), &mut self.pixmap.as_mut());
        }
        Ok(())
    }

    /// Fills `path`, moved to `place`.
    pub fn fill(&mut self, path: &Path, colour: Colour, place: Transform) {
        let mut paint = Paint::default();
        paint.set_color(colour.into());
        let transform = self.to_pixels.pre_concat(place);
        self.pixmap.fill_path(path, &paint, FillRule::Winding, transform, None);
    }

    /// Draws a blank card. Its edge is a whole number of pixels wide, so that it stays sharp.
    pub fn blank_card(&mut self, paper: Colour, edge: Colour) {
        let hairline = self.to_pixels.sx.round().max(1.0);
        let inset = (hairline / self.to_pixels.sx, hairline / self.to_pixels.sy);
        for (inset, colour) in [((0.0, 0.0), edge), (inset, paper)] {
            if let Some(outline) = card_outline(inset) {
                self.fill(&outline, colour, Transform::identity());
            }
        }
    }
}

fn card_outline((left, top): (f32, f32)) -> Option<Path> {
    let (right, bottom) = (CARD.0 - left, CARD.1 - top);
    let radius = (CORNER_RADIUS - left).max(0.0);
    // How far from the corner a cubic's handles lie when it follows a quarter circle.
    let handle = radius * 0.448;
    let mut path = PathBuilder::new();
    path.move_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.close();
    path.finish()
}
