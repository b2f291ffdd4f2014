//! Xvfb's pixels, read from the file that it keeps them in.

use std::{
    fs::File,
    io::{Read, Seek, SeekFrom},
};

use crate::desktop::Desktop;

const WIDTH: usize = 1920;
const HEIGHT: usize = 1140;

pub type Pixel = [u8; 3];

/// One pixel in every `step`, across and down.
pub fn look(desktop: &Desktop, step: usize) -> Vec<Pixel> {
    read(desktop, (0..HEIGHT).step_by(step), step)
}

/// The pixels that lie `y` from the top.
pub fn row(desktop: &Desktop, y: usize) -> Vec<Pixel> {
    read(desktop, [y], 1)
}

fn read(desktop: &Desktop, rows: impl IntoIterator<Item = usize>, step: usize) -> Vec<Pixel> {
    let mut file = File::open(desktop.home.path().join("Xvfb_screen0")).unwrap();
    let mut row = [0; 4 * WIDTH];
    let mut pixels = Vec::new();
    for y in rows {
        file.seek(SeekFrom::End(-(((HEIGHT - y) * row.len()) as i64))).unwrap();
        file.read_exact(&mut row).unwrap();
        pixels.extend(row.chunks(4 * step).map(|pixel| [pixel[0], pixel[1], pixel[2]]));
    }
    pixels
}
