//! The table in windows of every shape.

use bevy::prelude::*;
use solitaire_core::{Board, DrawMode, GameState, PileType, Rules};
use solitaire_engine::kit::{
    layout::{Arrangement, Layout, compute_layout},
    placement::Placement,
};

use crate::harness::column;

fn layouts() -> impl Iterator<Item = Layout> {
    let windows = [(800, 600), (1280, 800), (1920, 1080), (3840, 2160), (3440, 1440), (1080, 1920)];
    let arrangements = [
        Arrangement::default(),
        Arrangement { mirrored: true, ..default() },
        Arrangement { large_index: true, interface_scale: 2.0, mirrored: true, ..default() },
    ];
    let windows = windows
        .into_iter()
        .flat_map(|size| [1.0, 1.25, 2.0].map(|scale| (IVec2::from(size).as_vec2(), scale)));
    windows.flat_map(move |(size, scale)| {
        arrangements.map(|arrangement| compute_layout(size, scale, arrangement))
    })
}

fn after_drawing_three() -> GameState {
    let rules = Rules { draw: DrawMode::Three, ..default() };
    let mut game = GameState::new(Board::deal("1".parse().unwrap(), rules));
    game.draw().unwrap();
    game
}

#[test]
fn all_piles_are_in_bounds_and_apart() {
    let view = &after_drawing_three().view();
    for layout in layouts() {
        let table = Rect::new(0.0, layout.bar_height(), layout.window.x, layout.window.y);
        let piles: Vec<Rect> =
            PileType::all().map(|pile| Placement { view, layout: &layout }.pile(pile)).collect();
        for (index, pile) in piles.iter().enumerate() {
            assert_eq!(table.intersect(*pile), *pile, "{layout:?}");
            assert!(
                piles[..index].iter().all(|other| other.intersect(*pile).is_empty()),
                "{layout:?}"
            );
        }
    }
}

#[test]
fn cards_keep_their_shape_on_whole_pixels_and_take_a_ninth_where_they_can() {
    for layout in layouts() {
        let pixels = layout.card * layout.scale_factor;
        assert!(
            pixels.abs_diff_eq(pixels.round(), 0.001) && (pixels.y - 1.4 * pixels.x).abs() <= 0.51
        );
        assert!(layout.card.x <= layout.window.x / 9.0);
    }
    assert_eq!(
        compute_layout(Vec2::new(1080.0, 1920.0), 1.0, default()).card,
        Vec2::new(120.0, 168.0)
    );
}

#[test]
fn six_face_down_cards_under_a_whole_run_fit_with_every_index_showing() {
    let view = &after_drawing_three().view();
    for layout in layouts() {
        let steps = layout.column_steps(6, 13);
        assert!(
            Placement { view, layout: &layout }.outline(column('7')).max.y
                + steps.dot(Vec2::new(6.0, 12.0))
                <= layout.window.y
        );
        assert!(steps.y + 1.0 >= layout.arrangement.index().y * layout.card.y && steps.x >= 1.0);
    }
}

#[test]
fn the_fan_of_the_waste_shows_every_index() {
    let view = &after_drawing_three().view();
    for layout in layouts() {
        let left = |index| Placement { view, layout: &layout }.card(PileType::Waste, index).min.x;
        let step = (left(1) - left(0)).min(left(2) - left(1));
        assert!(step >= layout.arrangement.index().x * layout.card.x);
    }
}

#[test]
fn for_the_left_hand_the_stock_and_the_foundations_change_sides() {
    let layout =
        compute_layout(Vec2::new(800.0, 600.0), 1.0, Arrangement { mirrored: true, ..default() });
    let view = &after_drawing_three().view();
    let outline = |pile| Placement { view, layout: &layout }.outline(pile);
    assert!(
        PileType::foundations().all(|pile| outline(pile).max.x < outline(PileType::Waste).min.x)
    );
    assert_eq!(outline(PileType::Stock).min.x, outline(column('7')).min.x);
}
