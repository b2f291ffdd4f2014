//! The table in windows of every shape.

use std::collections::HashSet;

use bevy::prelude::*;
use solitaire_core::{
    Choice, DrawMode, GameState, PileType, Position, Rules, Setup, Suit, Variant,
};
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
    let rules = Rules::default().with(Choice::Draw(DrawMode::Three));
    let mut game = GameState::new(rules.deal("1".parse().unwrap()));
    game.draw().unwrap();
    game
}

#[test]
fn all_piles_are_in_bounds_and_apart() {
    let view = &after_drawing_three().view();
    for layout in layouts() {
        let table = Rect::new(0.0, layout.bar_height(), layout.window.x, layout.window.y);
        let piles: Vec<Rect> =
            view.grid.piles().map(|pile| Placement { view, layout: &layout }.pile(pile)).collect();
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
fn cards_keep_their_shape_on_whole_pixels() {
    for layout in layouts() {
        let pixels = layout.card * layout.scale_factor;
        assert!(
            pixels.abs_diff_eq(pixels.round(), 0.001) && (pixels.y - 1.4 * pixels.x).abs() <= 0.51
        );
    }
}

#[test]
fn klondikes_cards_are_no_smaller_than_in_the_first_release_whatever_the_deck() {
    for (window, least) in
        [((800, 600), 88.0), ((1280, 800), 124.0), ((1920, 1080), 168.0), ((1080, 1920), 120.0)]
    {
        for large_index in [false, true] {
            let arrangement = Arrangement { large_index, ..default() };
            assert!(
                compute_layout(IVec2::from(window).as_vec2(), 1.0, arrangement).card.x >= least
            );
        }
    }
}

#[test]
fn the_long_columns_of_freecell_and_spider_are_legible_and_the_piles_fill_the_window() {
    for (variant, face_down, face_up) in [(Variant::FREECELL, 0, 19), (Variant::SPIDER, 5, 25)] {
        for window in [(800, 600), (1280, 800), (1920, 1080)].map(|it| IVec2::from(it).as_vec2()) {
            let layout =
                compute_layout(window, 1.0, Arrangement::for_grid(&variant.description().grid));
            let grid = layout.arrangement.grid;
            assert!(
                !layout.is_crowded(grid.place(column('1')).unwrap(), face_down, face_up),
                "{variant:?} in {window}"
            );
            let piles = grid.places.iter().map(|&place| layout.bottom_card(place));
            let all = piles.reduce(|a, b| a.union(b)).unwrap();
            assert!(
                all.width() > 0.85 * window.x && all.max.cmple(window).all(),
                "{variant:?} in {window}"
            );
        }
    }
}

#[test]
fn a_column_of_any_length_fits_and_shows_the_card_under_the_pointer_legibly() {
    let rules = Rules::from(Variant::SPIDER);
    let cards = rules.deck();
    let piles = [(column('1'), cards[..45].to_vec()), (column('2'), cards[45..].to_vec())];
    let face_down = piles.iter().map(|(pile, cards)| (*pile, cards.len() - 1)).collect();
    let setup = Setup { piles: piles.into(), face_down, ..default() };
    let mut view = GameState::new(Position::from_setup(rules, &setup).unwrap()).view();
    view.piles.iter_mut().find(|pile| pile.cards.len() == 45).unwrap().readable = 45;
    let mut layout = compute_layout(
        Vec2::new(800.0, 600.0),
        1.0,
        Arrangement::for_grid(&Variant::SPIDER.description().grid),
    );
    let whole = Placement { view: &view, layout: &layout }.pile(column('1'));
    assert!(whole.max.y <= 600.0);
    let mut seen = HashSet::new();
    for y in whole.min.y as u32 + 1..whole.max.y as u32 {
        let pointer = Vec2::new(whole.center().x, y as f32);
        layout.looked_at = None;
        layout.looked_at =
            Placement { view: &view, layout: &layout }.looked_at(None, Some(pointer));
        let top = |index| Placement { view: &view, layout: &layout }.card(column('1'), index).min.y;
        seen.extend(
            (0..44).filter(|&index| top(index + 1) - top(index) + 1.0 >= layout.legible_step()),
        );
        assert!((top(44) + layout.card.y - whole.max.y).abs() <= 1.0);
    }
    assert_eq!(seen.len(), 44);
}

#[test]
fn six_face_down_cards_under_a_whole_run_fit_with_every_index_showing() {
    let view = &after_drawing_three().view();
    for layout in layouts() {
        let place = view.grid.place(column('7')).unwrap();
        let steps = layout.column_steps(place, 6, 13);
        assert!(
            Placement { view, layout: &layout }.outline(column('7')).max.y
                + steps.dot(Vec2::new(6.0, 12.0))
                <= layout.window.y
        );
        assert!(
            (layout.arrangement.large_index || !layout.is_crowded(place, 6, 13)) && steps.x >= 1.0
        );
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
        Suit::ALL
            .map(PileType::foundation)
            .into_iter()
            .all(|pile| outline(pile).max.x < outline(PileType::Waste).min.x)
    );
    assert_eq!(outline(PileType::Stock).min.x, outline(column('7')).min.x);
}
