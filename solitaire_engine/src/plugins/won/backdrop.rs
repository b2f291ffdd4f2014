//! Rays, confetti and tossed cards, behind the arch of a win.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use solitaire_core::Suit;
use solitaire_data::Settings;

use super::fan;
use crate::{
    common::{ending::arch_width, sample_cards::sample_card},
    kit::{
        art::{Picture, Pip, Symbol},
        layout::{CARD_ASPECT, Layout},
        theme::{Colour, TextPaint},
        ui::{Element, picture, picture_of_width, row},
    },
};

/// Each card: its side, its share of the way out and of the way down, and its turn in radians.
const CARDS: [(&str, f32, Vec2, f32); 6] = [
    ("2H", -1.0, Vec2::new(0.5, 0.2), -0.45),
    ("3S", -1.0, Vec2::new(0.62, 0.52), 0.25),
    ("#", -1.0, Vec2::new(0.3, 0.82), -0.3),
    ("AH", 1.0, Vec2::new(0.48, 0.19), 0.4),
    ("AC", 1.0, Vec2::new(0.64, 0.5), -0.22),
    ("AD", 1.0, Vec2::new(0.32, 0.81), 0.33),
];
/// The cards keep above the buttons.
const BUTTONS_HEIGHT: f32 = 56.0;
const CARD_WIDTH: f32 = 88.0;
/// Confetti lies in squares of this side, a piece in each, so that it never clumps.
const SQUARE: f32 = 135.0;

pub fn backdrop(settings: &Settings, layout: &Layout) -> Element {
    let window = Vec2::new(layout.interface_width(), layout.interface_height());
    if settings.high_contrast {
        return row(0.0, []);
    }
    // The rays are so soft that a quarter of the pixels is enough.
    let rays = picture(Picture::Rays, window / 2.0)
        .style(|node| (node.width, node.height) = (percent(100), percent(100)));
    row(0.0, [rays]).holding(confetti(window)).holding(tossed_cards(window, settings, layout))
}

fn confetti(window: Vec2) -> impl Iterator<Item = Element> {
    let mut random = StdRng::seed_from_u64(3);
    let squares = (window / SQUARE).round().max(Vec2::ONE).as_uvec2();
    (0..squares.element_product()).map(move |index| {
        let square = UVec2::new(index % squares.x, index / squares.x).as_vec2();
        let within = Vec2::from(random.random::<[f32; 2]>()) * 0.7 + 0.1;
        let (shape, size) = match Suit::ALL.get(random.random_range(0..7)) {
            Some(&suit) => {
                (Picture::Pip(Pip::Suit(suit)), if random.random() { 14.0 } else { 20.0 })
            }
            None => (Picture::Symbol(Symbol::Sparkle), 18.0),
        };
        let turn = UiTransform::from_rotation(Rot2::radians(random.random_range(-0.6..0.6)));
        let place = (square + within) / squares.as_vec2() * window;
        picture_of_width(shape, size).with((TextPaint(Colour::Gold), turn)).placed_at(place)
    })
}

/// Cards on the felt to either side, where there is room for them.
fn tossed_cards(window: Vec2, settings: &Settings, layout: &Layout) -> Vec<Element> {
    let taken = arch_width(layout) / 2.0 + fan::reach(layout);
    let room = window.x / 2.0 - taken;
    let size = Vec2::new(1.0, CARD_ASPECT) * CARD_WIDTH.min(0.5 * room).floor();
    let cards = CARDS.into_iter().filter(|_| room > CARD_WIDTH).map(|(name, side, share, turn)| {
        let centre = Vec2::new(
            window.x / 2.0 + side * (taken + share.x * room),
            share.y * (window.y - BUTTONS_HEIGHT),
        );
        picture_of_width(sample_card(name, settings), size.x)
            .with(UiTransform::from_rotation(Rot2::radians(turn)))
            .placed_at(centre - size / 2.0)
    });
    cards.collect()
}
