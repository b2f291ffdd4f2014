//! A player's own picture, made fit to be a card's back or the table.

use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::{
    canvas::{CARD, Canvas},
    error::ArtError,
    palette::{Colour, IVORY, IVORY_EDGE},
    table,
};

/// How much of a card's height shows through the frame in `backs/own.svg`.
const OPENING: f32 = 0.92;
/// The most that a table's brightness may be on average, and may vary by, out of 255.
const MEAN: f32 = 72.0;
const DEVIATION: f32 = 26.0;
/// Above `KNEE`, a table's channels level off towards `CEILING`, on which white has a WCAG
/// contrast of 4.9.
const KNEE: f32 = 80.0;
const CEILING: f32 = 112.0;

/// What a player's picture is used as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OwnKind {
    /// The back of a card.
    Back,
    /// The playing surface.
    Table,
}

/// Turns `rgba`, an opaque picture of `width` by `height`, into what
/// [`rasterise`](super::rasterise) would give for a back or a table of that size.
pub fn rasterise_own(
    kind: OwnKind,
    width: u32,
    height: u32,
    rgba: &[u8],
) -> Result<Vec<u8>, ArtError> {
    let mut picture = Canvas::new(width, height, CARD)?.pixmap;
    if rgba.len() != picture.data().len() {
        return Err(ArtError::Pixels(width, height, rgba.len()));
    }
    let pixels = picture.data_mut().as_chunks_mut().0;
    for (pixel, &[red, green, blue, _]) in pixels.iter_mut().zip(rgba.as_chunks().0) {
        *pixel = [red, green, blue, 255];
    }
    match kind {
        OwnKind::Back => Ok(frame(&picture)?.take_demultiplied()),
        OwnKind::Table => {
            subdue(pixels);
            table::lamp(&mut picture, Colour::rgb(0x101318), Colour::rgb(0x05070b));
            Ok(picture.take())
        }
    }
}

/// Sets `picture` in the ivory border and the dark band that every back has, and no face.
fn frame(picture: &Pixmap) -> Result<Pixmap, ArtError> {
    let (width, height) = (picture.width(), picture.height());
    let mut canvas = Canvas::new(width, height, CARD)?;
    canvas.blank_card(IVORY, IVORY_EDGE);
    let margin = |side: u32| side as f32 * (1.0 - OPENING) / 2.0;
    let place = Transform::from_row(OPENING, 0.0, 0.0, OPENING, margin(width), margin(height));
    let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
    canvas.pixmap.draw_pixmap(0, 0, picture.as_ref(), &paint, place, None);
    canvas.draw(svg!("backs/own"))?;
    Ok(canvas.pixmap)
}

/// Takes a quarter of the colour out, darkens a bright picture and flattens a busy one.
fn subdue(pixels: &mut [[u8; 4]]) {
    let (mut sums, mut shades) = ([0_u64; 3], [0_u32; 256]);
    for pixel in pixels.iter_mut() {
        let [red, green, blue, _] = pixel.map(u32::from);
        let shade = (54 * red + 183 * green + 19 * blue) >> 8;
        shades[shade as usize] += 1;
        for (channel, sum) in pixel.iter_mut().zip(&mut sums) {
            *channel = ((3 * u32::from(*channel) + shade) / 4) as u8;
            *sum += u64::from(*channel);
        }
    }
    let count = pixels.len() as f32;
    let average = |of: &dyn Fn(f32) -> f32| {
        (0..=255_u8).zip(shades).map(|(shade, n)| of(shade.into()) * n as f32 / count).sum::<f32>()
    };
    let mean = average(&|shade| shade);
    let deviation = average(&|shade| (shade - mean).powi(2)).sqrt();
    let gain = MEAN / mean.max(MEAN);
    let contrast = gain.min(DEVIATION / deviation.max(DEVIATION));
    let curves: [[u8; 256]; 3] = sums.map(|sum| {
        let middle = sum as f32 / count;
        std::array::from_fn(|value| level_off(gain * middle + contrast * (value as f32 - middle)))
    });
    for pixel in pixels {
        for (channel, curve) in pixel.iter_mut().zip(&curves) {
            *channel = curve[usize::from(*channel)];
        }
    }
}

fn level_off(value: f32) -> u8 {
    let (excess, room) = ((value - KNEE).max(0.0), CEILING - KNEE);
    (value.min(KNEE) + room * (excess / room).tanh()).round() as u8
}
