//! Labels can be read on any table, and any back is plainly a back.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use solitaire_core::{CardBack, TableStyle};

use super::{
    ArtError, OwnKind, Picture,
    legibility::{contrast, luminance},
    rasterise, rasterise_own,
};

const SIZE: (u32, u32) = (125, 175);
const PIXELS: usize = (SIZE.0 * SIZE.1) as usize;

/// White, black, yellow, noise, harsh stripes, and a night with a bright moon.
fn photos() -> [Vec<u8>; 6] {
    let paint = |colour: fn(usize) -> [u8; 4]| (0..PIXELS).flat_map(colour).collect();
    let mut noise = vec![0; 4 * PIXELS];
    Xoshiro256PlusPlus::seed_from_u64(1).fill_bytes(&mut noise);
    [
        paint(|_| [255; 4]),
        paint(|_| [0, 0, 0, 255]),
        paint(|_| [255, 255, 0, 255]),
        noise,
        paint(|at| if at / 5 % 2 == 0 { [255; 4] } else { [0, 0, 0, 255] }),
        paint(|at| if at.abs_diff(PIXELS / 2) < 20 { [255; 4] } else { [10, 10, 30, 255] }),
    ]
}

fn own(kind: OwnKind, photo: &[u8]) -> Vec<u8> {
    rasterise_own(kind, SIZE.0, SIZE.1, photo).unwrap()
}

#[test]
fn white_can_be_read_on_every_table_but_for_specks() {
    for style in TableStyle::ALL {
        let rgba = rasterise(Picture::Table(style), 480, 300).unwrap();
        let bright = rgba.chunks(4).filter(|pixel| contrast(luminance(pixel), 1.0) < 4.5).count();
        assert!(bright < 480 * 300 / 500, "{style:?} has {bright} bright pixels");
    }
}

#[test]
fn white_can_be_read_all_over_a_player_s_table_and_a_busy_one_is_calmed() {
    for (index, photo) in photos().iter().enumerate() {
        let table = own(OwnKind::Table, photo);
        assert!(table.chunks(4).all(|it| it[3] == 255 && contrast(luminance(it), 1.0) >= 4.5));
        let shades: Vec<_> = table.chunks(4).map(luminance).collect();
        let harsh = shades.windows(2).filter(|pair| contrast(pair[0], pair[1]) > 2.5).count();
        assert!(harsh < PIXELS / 100, "photo {index} has {harsh} harsh edges");
    }
}

#[test]
fn a_player_s_table_keeps_its_hue_and_a_dark_one_its_brightness() {
    let middle = |colour: [u8; 4]| {
        let table = own(OwnKind::Table, &colour.repeat(PIXELS));
        table.as_chunks::<4>().0[73 * SIZE.0 as usize + 62]
    };
    let [red, green, blue, _] = middle([255, 255, 0, 255]);
    assert!(red == green && green > 2 * blue);
    assert_eq!(middle([40, 40, 40, 255]), [40, 40, 40, 255]);
}

#[test]
fn every_back_has_clear_corners_an_ivory_border_and_a_dark_band() {
    let built_in =
        CardBack::ALL.map(|back| rasterise(Picture::Back(back), SIZE.0, SIZE.1).unwrap());
    for back in built_in.into_iter().chain(photos().map(|photo| own(OwnKind::Back, &photo))) {
        let pixel = |x: usize, y: usize| back.as_chunks::<4>().0[y * SIZE.0 as usize + x];
        assert_eq!((pixel(0, 0)[3], pixel(62, 1)), (0, [0xfd, 0xfa, 0xf2, 255]));
        for (x, y) in [(62, 5), (5, 87), (119, 87), (62, 169)] {
            assert!(contrast(luminance(&pixel(x, y)), 1.0) > 4.5);
        }
    }
}

#[test]
fn a_player_s_back_shows_the_picture_unchanged() {
    let back = own(OwnKind::Back, &[200, 90, 30, 255].repeat(PIXELS));
    assert_eq!(back.as_chunks::<4>().0[PIXELS / 2], [200, 90, 30, 255]);
}

#[test]
fn without_the_picture_a_player_s_look_is_the_default() {
    let draw = |picture| rasterise(picture, 50, 70).unwrap();
    assert_eq!(draw(Picture::Back(CardBack::Own)), draw(Picture::Back(CardBack::default())));
    assert_eq!(draw(Picture::Table(TableStyle::Own)), draw(Picture::Table(TableStyle::default())));
}

#[test]
fn a_picture_of_the_wrong_size_is_refused_and_a_single_pixel_is_not() {
    for kind in [OwnKind::Back, OwnKind::Table] {
        assert!(matches!(rasterise_own(kind, 2, 2, &[0; 15]), Err(ArtError::Pixels(2, 2, 15))));
        assert!(matches!(rasterise_own(kind, 0, 2, &[]), Err(ArtError::Size(0, 2))));
        assert_eq!(rasterise_own(kind, 1, 1, &[255; 4]).unwrap().len(), 4);
    }
}
