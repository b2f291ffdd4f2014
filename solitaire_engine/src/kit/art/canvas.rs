//! A pixmap that is drawn on in a picture's own units.

use resvg::{
    tiny_skia::{
        BlendMode, FillRule, Mask, MaskType, Paint, Path, PathBuilder, Pixmap, Rect, Transform,
    },
    usvg::{Options, Resolvers, Tree},
};

use super::{
    error::{ArtError, MAX_SIDE},
    palette::Colour,
};

/// A card's width and height, in the units that every card drawing uses.
pub const CARD: (f32, f32) = (250.0, 350.0);
const CORNER_RADIUS: f32 = 16.0;

/// An SVG document that has been read, and can be drawn many times.
pub struct Drawing(Tree);

impl Drawing {
    /// Reads `svg`, with `colour` as its `currentColor`.
    pub fn in_colour(svg: &str, colour: Colour) -> Result<Self, ArtError> {
        Self::new(svg, Some(format!("svg{{color:{colour}}}")))
    }

    /// Reads `svg`, with a CSS style sheet if there is one.
    pub fn new(svg: &str, style_sheet: Option<String>) -> Result<Self, ArtError> {
        let options = Options { style_sheet, ..Options::default() };
        Ok(Self(Tree::from_str(svg, &options, &Resolvers::default())?))
    }
}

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
        Drawing::new(svg, None).map(|drawing| self.put(&drawing, Transform::identity()))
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
        let drawing = Drawing::in_colour(svg, colour)?;
        places.iter().for_each(|&place| self.put(&drawing, place));
        Ok(())
    }

    /// Draws an SVG document with a CSS style sheet.
    pub fn draw_styled(&mut self, svg: &str, style_sheet: String) -> Result<(), ArtError> {
        Drawing::new(svg, Some(style_sheet)).map(|it| self.put(&it, Transform::identity()))
    }

    /// Runs `draw` with all that it draws moved to `place`.
    pub fn at<T>(&mut self, place: Transform, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.to_pixels;
        self.to_pixels = outer.pre_concat(place);
        let drawn = draw(self);
        self.to_pixels = outer;
        drawn
    }

    /// Clears whatever an SVG document would not cover.
    pub fn trim_to(&mut self, svg: &str) -> Result<(), ArtError> {
        let mut stencil = Self::new(self.pixmap.width(), self.pixmap.height(), (1.0, 1.0))?;
        stencil.to_pixels = self.to_pixels;
        stencil.draw(svg)?;
        self.pixmap.apply_mask(&Mask::from_pixmap(stencil.pixmap.as_ref(), MaskType::Alpha));
        Ok(())
    }

    /// Blends `colour` into every pixel.
    pub fn wash(&mut self, colour: Colour, blend_mode: BlendMode) {
        let mut paint = Paint { blend_mode, ..Paint::default() };
        paint.set_color(colour.into());
        let (width, height) = (self.pixmap.width() as f32, self.pixmap.height() as f32);
        if let Some(whole) = Rect::from_xywh(0.0, 0.0, width, height) {
            self.pixmap.fill_rect(whole, &paint, Transform::identity(), None);
        }
    }

    /// Draws `drawing`, moved to `place`.
    pub fn put(&mut self, drawing: &Drawing, place: Transform) {
        resvg::render(&drawing.0, self.to_pixels.pre_concat(place), &mut self.pixmap.as_mut());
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
        let (across, down) = self.to_pixels.get_scale();
        let hairline = across.round().max(1.0);
        let inset = (hairline / across, hairline / down);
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
