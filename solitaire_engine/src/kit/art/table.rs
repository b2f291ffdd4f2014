//! The playing surface: a tile of pixel-sized grain, the figure of the stone or wood, and a lamp.
//!
//! The lamp darkens grain that is already there, which dithers it, so the light has no bands.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use resvg::tiny_skia::{
    FilterQuality, GradientStop, IntSize, Mask, Paint, Pixmap, PixmapPaint, Point, RadialGradient,
    Rect, SpreadMode, Transform,
};
use solitaire_core::TableStyle;

use super::{canvas::Canvas, error::ArtError, palette::Colour};

/// The side of the grain's tile, in pixels.
const TILE: u32 = 256;

/// Covers a canvas that is one unit square.
pub fn draw(canvas: &mut Canvas, style: TableStyle) -> Result<(), ArtError> {
    // The darkest and lightest grain under the lamp, and what the table's edges fade to.
    let [dark, light, shade] = match style {
        TableStyle::Felt => [0x115d39, 0x1b7048, 0x021a10],
        TableStyle::Midnight => [0x183660, 0x224675, 0x040a1c],
        TableStyle::Slate => [0x4a545f, 0x58626e, 0x0c0f14],
        TableStyle::Claret => [0x651a2b, 0x7b2538, 0x1a040b],
        TableStyle::Walnut => [0x6b452a, 0x764e31, 0x140903],
    }
    .map(Colour::rgb);
    let mut tile = Canvas::new(TILE, TILE, (1.0, 1.0))?.pixmap;
    tile.fill(dark.into());
    // Light specks and then dark ones average into a softer grain than one layer would give.
    speckle(&mut tile, light);
    speckle(&mut tile, dark.with_alpha(128));
    repeat(&tile, &mut canvas.pixmap);
    match style {
        TableStyle::Slate => {
            let clouds = [(7, 9, 44), (19, 27, 26), (53, 75, 20), (160, 200, 16)];
            mottle(&mut canvas.pixmap, shade, &clouds)?;
            canvas.draw(svg!("tables/slate"))?;
        }
        TableStyle::Walnut => {
            let fibres = [(4, 50, 44), (9, 240, 30), (48, 900, 40)];
            mottle(&mut canvas.pixmap, shade, &fibres)?;
            canvas.draw(svg!("tables/walnut"))?;
        }
        TableStyle::Felt | TableStyle::Midnight | TableStyle::Claret => {}
    }
    lamp(&mut canvas.pixmap, dark, shade);
    Ok(())
}

/// Fades the edges to `shade`. Colour and opacity change together, which rounds off the middle
/// with only two stops, and two stops are the renderer's quick case.
fn lamp(pixmap: &mut Pixmap, lit: Colour, shade: Colour) {
    let size = Transform::from_scale(pixmap.width() as f32, pixmap.height() as f32);
    let centre = Point::from_xy(0.5, 0.42);
    let stops = vec![
        GradientStop::new(0.0, lit.with_alpha(0).into()),
        GradientStop::new(1.0, shade.with_alpha(190).into()),
    ];
    if let Some(shader) =
        RadialGradient::new(centre, 0.0, centre, 0.8, stops, SpreadMode::Pad, size)
    {
        cover(pixmap, &Paint { shader, ..Paint::default() }, None);
    }
}

/// Lays `colour` over each pixel at a random strength, the same on every run.
fn speckle(pixmap: &mut Pixmap, colour: Colour) {
    let (width, height) = (pixmap.width(), pixmap.height());
    let mut specks = vec![0; pixmap.pixels().len()];
    Xoshiro256PlusPlus::seed_from_u64(u64::from(colour.0 ^ width)).fill_bytes(&mut specks);
    let mask = IntSize::from_wh(width, height).and_then(|size| Mask::from_vec(specks, size));
    let mut paint = Paint::default();
    paint.set_color(colour.into());
    cover(pixmap, &paint, mask.as_ref());
}

fn cover(pixmap: &mut Pixmap, paint: &Paint, mask: Option<&Mask>) {
    if let Some(whole) = Rect::from_xywh(0.0, 0.0, pixmap.width() as f32, pixmap.height() as f32) {
        pixmap.fill_rect(whole, paint, Transform::identity(), mask);
    }
}

/// Darkens `target` with layers of `(columns, rows, opacity)` blotches, from coarse to fine.
/// Each is stretched onto the next, so only one pass is at full size.
fn mottle(target: &mut Pixmap, shade: Colour, layers: &[(u32, u32, u8)]) -> Result<(), ArtError> {
    let mut sheet = Canvas::new(1, 1, (1.0, 1.0))?.pixmap;
    for &(columns, rows, opacity) in layers {
        let mut finer = Canvas::new(columns, rows, (1.0, 1.0))?.pixmap;
        stretch(&sheet, &mut finer);
        speckle(&mut finer, shade.with_alpha(opacity));
        sheet = finer;
    }
    stretch(&sheet, target);
    Ok(())
}

fn stretch(sheet: &Pixmap, target: &mut Pixmap) {
    let scale = Transform::from_scale(
        target.width() as f32 / sheet.width() as f32,
        target.height() as f32 / sheet.height() as f32,
    );
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    target.draw_pixmap(0, 0, sheet.as_ref(), &paint, scale, None);
}

/// Tiles by copying rows, which is much quicker than a pattern shader.
fn repeat(tile: &Pixmap, target: &mut Pixmap) {
    let width = target.width() as usize;
    let tile_rows = tile.pixels().chunks(tile.width() as usize).cycle();
    for (row, tile_row) in target.pixels_mut().chunks_mut(width).zip(tile_rows) {
        for run in row.chunks_mut(tile_row.len()) {
            run.copy_from_slice(&tile_row[..run.len()]);
        }
    }
}
