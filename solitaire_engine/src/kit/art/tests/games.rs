//! Every game has a colour and a miniature, whoever described it.

use solitaire_core::Variant;

use super::{GameLook, Picture, Pip, arches::rows};

/// The games that have art of their own.
pub fn heads_of_families() -> impl Iterator<Item = Variant> {
    Variant::all().filter(|&variant| variant.family() == variant)
}

/// A player's game with `count` columns, each `step` from the last.
fn own_game(file: &str, family: &str, count: usize, step: [f32; 2]) -> Variant {
    let text = format!(
        "name = 'Mine'\n{family}\ndeal = ['t1..t{count} x{}']\n\
         [foundations]\nat = [0, 0]\ntake = 'suits'\n\
         [columns]\ncount = {count}\nat = [0, 1]\nstep = {step:?}\n",
        52 / count
    );
    Variant::from_description(file, &text).unwrap()
}

#[test]
fn a_player_s_game_is_iron_unless_it_names_a_family() {
    let look = |file, family| GameLook::of(own_game(file, family, 4, [1.0, 0.0]));
    let iron = look("mine.toml", "").colour;
    assert!(Variant::all().all(|variant| GameLook::of(variant).colour != iron));
    assert_eq!(look("klondike.toml", "").colour, iron);
    assert_eq!(look("mine.toml", "family = 'golf'").pip, Pip::Star);
}

#[test]
fn a_miniature_is_clear_only_above_its_arch_and_its_cards_keep_off_the_frame() {
    let shapes = [(2, [1.0, 0.0]), (13, [1.5, 0.0]), (4, [0.0, 2.5]), (4, [5.0, 2.0])];
    let own = shapes.map(|(count, step)| own_game("odd.toml", "", count, step));
    for variant in Variant::all().chain(own) {
        let rows = rows(Picture::Miniature(variant), 330);
        assert_eq!([rows[10][10][3], rows[10][319][3]], [0, 0], "{variant:?}");
        assert!(rows[60..].iter().flatten().all(|pixel| pixel[3] == 255), "{variant:?}");
        let points = (0..190_usize).flat_map(|y| (0..330_usize).map(move |x| (x, y)));
        let paper: Vec<_> =
            points.filter(|&(x, y)| rows[y][x][..3].iter().all(|&it| it > 200)).collect();
        assert!(paper.len() > 300, "{variant:?}");
        for (x, y) in paper {
            let is_inside = (8..322).contains(&x) && (8..182).contains(&y) && rows[y - 8][x][3] > 0;
            assert!(is_inside, "{variant:?} at {x}, {y}");
        }
    }
}

#[test]
fn a_miniature_is_centred() {
    let rows = rows(Picture::Miniature(Variant::FREECELL), 330);
    let is_paper = |pixel: &[u8; 4]| pixel[2] > 200;
    let margins = [rows[90].iter().position(is_paper), rows[90].iter().rev().position(is_paper)];
    assert!(margins[0].unwrap().abs_diff(margins[1].unwrap()) <= 1, "{margins:?}");
}
