//! The playing surface: a tile of pixel-sized grain, the figure of its material, and a lamp.
//!
//! The lamp darkens grain that is already there, which dithers it, so the light has no bands.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use resvg::tiny_skia::{
    FilterQuality, GradientStop, IntSize, Mask, Paint, Pixmap, PixmapPaint, Point, RadialGradient,
    Rect, SpreadMode, Transform,
};
use solitaire_core::TableStyle;

use super::{
    canvas::{Canvas, Drawing},
    error::ArtError,
    palette::Colour,
};

/// The side of the grain's tile, in pixels.
const TILE: u32 = 256;
/// The side of a drawing that repeats.
const PATTERN: f32 = 400.0;
/// The size of a drawing that keeps its shape, and is cropped to the window.
const SCENE: (f32, f32) = (1600.0, 1000.0);
/// How many pixels soft clouds are drawn in, before they are stretched over the table.
const CLOUDS: (u32, u32) = (288, 180);

/// Covers a canvas that is one unit square.
pub fn draw(canvas: &mut Canvas, style: TableStyle) -> Result<(), ArtError> {
    // The darkest and lightest grain under the lamp, and what the table's edges fade to.
    let [dark, light, shade] = match style {
        TableStyle::Felt | TableStyle::Own => [0x115d39, 0x1b7048, 0x021a10],
        TableStyle::Midnight => [0x183660, 0x224675, 0x040a1c],
        TableStyle::Slate => [0x4a545f, 0x58626e, 0x0c0f14],
        TableStyle::Claret => [0x651a2b, 0x7b2538, 0x1a040b],
        TableStyle::Walnut => [0x6b452a, 0x764e31, 0x140903],
        TableStyle::Leather => [0x5e2a18, 0x6f3520, 0x160603],
        TableStyle::Lagoon => [0x07535f, 0x0a5b66, 0x02182b],
        TableStyle::Damask => [0x3f1f4d, 0x492658, 0x100518],
        TableStyle::Marble => [0x161a1f, 0x1b2026, 0x030405],
        TableStyle::Nebula => [0x0d1030, 0x121638, 0x02020c],
    }
    .map(Colour::rgb);
    // Figures grow with the window, as the cards do.
    let (width, height) = (canvas.pixmap.width() as f32, canvas.pixmap.height() as f32);
    let size = (width * height).sqrt();
    let pattern = match style {
        TableStyle::Leather => Some((svg!("tables/leather"), 0.16)),
        TableStyle::Lagoon => Some((svg!("tables/lagoon"), 0.7)),
        TableStyle::Damask => Some((svg!("tables/damask"), 0.27)),
        _ => None,
    };
    let side = pattern.map_or(TILE, |(_, share)| (share * size).ceil() as u32);
    let mut tile = Canvas::new(side, side, (PATTERN, PATTERN))?;
    tile.pixmap.fill(dark.into());
    // Light specks and then dark ones average into a softer grain than one layer would give.
    speckle(&mut tile.pixmap, light);
    speckle(&mut tile.pixmap, dark.with_alpha(128));
    if let Some((svg, _)) = pattern {
        tile.draw(svg)?;
    }
    repeat(&tile.pixmap, &mut canvas.pixmap);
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
        TableStyle::Leather => {
            mottle(&mut canvas.pixmap, shade, &[(6, 5, 50), (17, 13, 30), (60, 44, 20)])?;
            tool_border(canvas, (width, height), size / 1000.0)?;
        }
        TableStyle::Marble => scene(canvas, svg!("tables/marble_clouds"), svg!("tables/marble"))?,
        TableStyle::Nebula => scene(canvas, svg!("tables/nebula_clouds"), svg!("tables/nebula"))?,
        TableStyle::Felt
        | TableStyle::Midnight
        | TableStyle::Claret
        | TableStyle::Lagoon
        | TableStyle::Damask
        | TableStyle::Own => {}
    }
    lamp(&mut canvas.pixmap, dark, shade);
    Ok(())
}

/// Draws soft `clouds`, which are slow and so are drawn small, and then sharp `details`.
fn scene(canvas: &mut Canvas, clouds: &str, details: &str) -> Result<(), ArtError> {
    let mut sheet = Canvas::new(CLOUDS.0, CLOUDS.1, SCENE)?;
    sheet.draw(clouds)?;
    stretch(&sheet.pixmap, &mut canvas.pixmap);
    let (width, height) = (canvas.pixmap.width() as f32, canvas.pixmap.height() as f32);
    let scale = (width / SCENE.0).max(height / SCENE.1);
    let cropped = Transform::from_translate(0.5, 0.5)
        .pre_scale(scale / width, scale / height)
        .pre_translate(-SCENE.0 / 2.0, -SCENE.1 / 2.0);
    canvas.at(cropped, |canvas| canvas.draw(details))
}

/// Draws a gold border round the window, with `unit` pixels to a unit of its drawings.
fn tool_border(canvas: &mut Canvas, window: (f32, f32), unit: f32) -> Result<(), ArtError> {
    /// How far a corner's drawing takes the lines. The edge's drawing, 1 unit long, joins them.
    const CORNER: f32 = 60.0;
    let (across, down) = (window.0 / unit, window.1 / unit);
    let corner = Drawing::new(svg!("tables/leather_corner"), None)?;
    let edge = Drawing::new(svg!("tables/leather_edge"), None)?;
    canvas.at(Transform::from_scale(1.0 / across, 1.0 / down), |canvas| {
        let sides =
            [(0.0, 0.0, across), (across, 0.0, down), (across, down, across), (0.0, down, down)];
        for (turns, (x, y, length)) in sides.into_iter().enumerate() {
            let place = Transform::from_translate(x, y).pre_rotate(90.0 * turns as f32);
            canvas.put(&corner, place);
            canvas
                .put(&edge, place.pre_translate(CORNER, 0.0).pre_scale(length - 2.0 * CORNER, 1.0));
        }
    });
    Ok(())
}

/// Fades the edges to `shade`. Colour and opacity change together, which rounds off the middle
/// with only two stops, and two stops are the renderer's quick case.
pub fn lamp(pixmap: &mut Pixmap, lit: Colour, shade: Colour) {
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
