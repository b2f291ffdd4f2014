//! Ranks and other short words, as outlines of Inter.

use damascene_fonts_inter::INTER_VARIABLE;
use resvg::tiny_skia::{Path, PathBuilder, Transform};
use skrifa::{
    FontRef, MetadataProvider,
    instance::Size,
    outline::{DrawSettings, OutlinePen},
};

use super::{canvas::Canvas, error::ArtError, palette::Colour};

/// The space between the ink of neighbouring letters, in capital heights.
const GAP: f32 = 0.11;

/// Where a word goes.
#[derive(Clone, Copy)]
pub struct Line {
    /// The middle of the word.
    pub centre: f32,
    /// The foot of the capitals.
    pub baseline: f32,
    /// The height of the capitals.
    pub height: f32,
    /// A word that is wider than this is condensed to fit.
    pub max_width: f32,
}

/// A cut of Inter.
#[derive(Clone, Copy)]
pub struct Cut {
    /// From 100, a hairline, to 900, black.
    pub weight: f32,
    /// Letters that take another of the font's glyphs, with that glyph's name.
    pub alternates: &'static [(char, &'static str)],
}

const BOLD: Cut = Cut { weight: 700.0, alternates: &[] };

/// A word's outline, which can be written many times.
pub struct Word {
    path: Path,
    cap_height: f32,
}

impl Word {
    /// `text` in bold.
    pub fn bold(text: &str) -> Result<Self, ArtError> {
        Self::new(text, BOLD)
    }

    fn new(text: &str, cut: Cut) -> Result<Self, ArtError> {
        outline(text, cut).ok_or_else(|| ArtError::Lettering(text.to_owned()))
    }

    /// Writes it on `line`.
    pub fn write(&self, canvas: &mut Canvas, line: Line, colour: Colour) {
        let ink = self.path.bounds();
        let scale = line.height / self.cap_height;
        let across = scale.min(line.max_width / ink.width());
        let left = line.centre - across * (ink.left() + ink.right()) / 2.0;
        let place = Transform::from_row(across, 0.0, 0.0, -scale, left, line.baseline);
        canvas.fill(&self.path, colour, place);
    }
}

/// Writes `text` in bold.
pub fn write(canvas: &mut Canvas, text: &str, line: Line, colour: Colour) -> Result<(), ArtError> {
    write_in(canvas, text, line, colour, BOLD)
}

/// Writes `text` in a cut of its own.
pub fn write_in(
    canvas: &mut Canvas,
    text: &str,
    line: Line,
    colour: Colour,
    cut: Cut,
) -> Result<(), ArtError> {
    Word::new(text, cut).map(|word| word.write(canvas, line, colour))
}

/// The word in font units. Letters are spaced by their ink, which sets "10" tighter than the font
/// would.
fn outline(text: &str, cut: Cut) -> Option<Word> {
    let font = FontRef::new(INTER_VARIABLE).ok()?;
    let location = font.axes().location([("wght", cut.weight), ("opsz", 20.0)]);
    let cap_height = font.metrics(Size::unscaled(), &location).cap_height?;
    let mut word = PathBuilder::new();
    let mut left = 0.0;
    for letter in text.chars() {
        let mut pen = Pen(PathBuilder::new());
        let id = match cut.alternates.iter().find(|(replaced, _)| *replaced == letter) {
            Some((_, wanted)) => font.glyph_names().iter().find(|(_, name)| name == wanted)?.0,
            None => font.charmap().map(letter)?,
        };
        let glyph = font.outline_glyphs().get(id)?;
        glyph.draw(DrawSettings::unhinted(Size::unscaled(), &location), &mut pen).ok()?;
        let path = pen.0.finish()?;
        let ink = path.bounds();
        word.push_path(&path.transform(Transform::from_translate(left - ink.left(), 0.0))?);
        left += ink.width() + GAP * cap_height;
    }
    Some(Word { path: word.finish()?, cap_height })
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, cy, x, y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.cubic_to(cx0, cy0, cx1, cy1, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
