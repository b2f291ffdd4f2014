//! Arches are clear outside, and meet the panels that continue them without a seam.

use solitaire_core::Variant;

use super::{Picture, Subject, rasterise};

/// The rows of pixels of `picture`, at its own shape.
pub fn rows(picture: Picture, width: u32) -> Vec<Vec<[u8; 4]>> {
    let height = (width as f32 * picture.aspect()).round() as u32;
    let rgba = rasterise(picture, width, height).unwrap();
    rgba.as_chunks().0.chunks(width as usize).map(<[_]>::to_vec).collect()
}

#[test]
fn a_game_s_arch_is_clear_above_and_ends_in_ivory_at_both_sides() {
    for variant in Variant::all() {
        for width in [130, 341] {
            let rows = rows(Picture::Niche(Subject::Game(variant)), width);
            let shoulder = &rows[rows.len() / 12][..width as usize / 6];
            assert!(shoulder.iter().all(|pixel| pixel[3] == 0), "{variant:?}");
            let foot = rows.last().unwrap();
            assert!(foot.iter().all(|pixel| pixel[3] == 255), "{variant:?}");
            assert_eq!([foot[0], foot[foot.len() - 1]], [[0xfd, 0xfa, 0xf2, 255]; 2]);
        }
    }
}

#[test]
fn the_arch_of_a_win_ends_in_navy_between_gold_edges() {
    let foot = rows(Picture::WinArch, 540).pop().unwrap();
    assert_eq!([foot[1], foot[538]], [[0xc9, 0x99, 0x3c, 255]; 2]);
    assert!(foot[4..536].iter().all(|&pixel| pixel == [0x1b, 0x2e, 0x52, 255]));
}
