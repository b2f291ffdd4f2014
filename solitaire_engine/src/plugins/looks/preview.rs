//! A table in the middle of a game, or of a celebration, in the looks that are being tried.

use bevy::prelude::*;
use solitaire_core::{Celebration, EmptyMark, Suit};
use solitaire_data::Settings;

use crate::{
    common::sample_cards::{sample_card, sample_pile},
    kit::{
        art::{Picture, Symbol},
        flights::{FlyingCard, flying_card},
        layout::{CARD_ASPECT, Layout, compute_layout},
        theme::{BackgroundPaint, BorderPaint, Colour, Surface},
        ui::{AccessRole, Element, picture, picture_of_width, row, symbol},
    },
};

const TOP_ROW: [&str; 6] = ["#", "7D", "", "AS", "3H", "AC"];
const COLUMNS: [&str; 6] =
    ["KS QH JC", "# QD", "# # 9C 8H", "# # # KH", "# # JS TD 9S", "# # # # QC"];
const FLYING: [&str; 9] = ["KH", "AS", "QD", "#", "7C", "JS", "3H", "#", "TD"];
/// The moment at which each celebration shows its shape best, in seconds.
const BEST_MOMENT: f32 = 2.9;

/// The preview, at this `size`.
pub fn table(size: Vec2, settings: &Settings, celebration: Option<Celebration>) -> Element {
    let felt = picture(Picture::Table(settings.table), size - 4.0)
        .style(|node| node.border_radius = BorderRadius::all(px(12)));
    let cards = match celebration {
        Some(celebration) => {
            let width = (size.x / 11.0).round();
            let card = |(order, at): (usize, FlyingCard)| {
                let turn = UiTransform {
                    rotation: Rot2::radians(-at.turn),
                    scale: Vec2::splat(at.size),
                    ..default()
                };
                picture_of_width(sample_card(FLYING[order % FLYING.len()], settings), width)
                    .with(turn)
                    .placed_at(at.position)
            };
            in_flight(celebration, size, width).enumerate().map(card).collect()
        }
        None => dealt(size, settings),
    };
    row(0.0, [felt])
        .holding(cards)
        .with((BorderPaint(Colour::Hairline), AccessRole::Decoration))
        .style(|node| {
            (node.width, node.height, node.flex_shrink) = (px(size.x), px(size.y), 0.0);
            (node.border, node.border_radius) = (UiRect::all(px(2)), BorderRadius::all(px(14)));
            node.overflow = Overflow::clip();
        })
}

fn dealt(size: Vec2, settings: &Settings) -> Vec<Element> {
    let (pitch, width) = (size.x / 6.3, (size.x / 7.4).round());
    let height = width * CARD_ASPECT;
    let place =
        |column: usize, top: f32| Vec2::new(0.22 * pitch + column as f32 * pitch, top).round();
    let top_row = TOP_ROW.into_iter().enumerate().map(|(column, name)| {
        let card = if name.is_empty() {
            Picture::marker(EmptyMark::Suit(Suit::Diamonds))
        } else {
            sample_card(name, settings)
        };
        picture_of_width(card, width).placed_at(place(column, 0.2 * height))
    });
    let columns = COLUMNS.into_iter().enumerate().map(|(column, names)| {
        sample_pile(names, width, [0.22 * height, 0.09 * height], settings)
            .placed_at(place(column, 1.45 * height))
    });
    top_row.chain(columns).collect()
}

/// The cards of a `celebration` that are in sight at its best moment, in a window of this `size`.
fn in_flight(
    celebration: Celebration,
    size: Vec2,
    card_width: f32,
) -> impl Iterator<Item = FlyingCard> {
    let mut layout: Layout = compute_layout(size, 1.0, default());
    (layout.window, layout.card) = (size, Vec2::new(1.0, CARD_ASPECT) * card_width);
    let cards = (0..52).filter_map(move |order| {
        let start = size * Vec2::new(0.45 + 0.13 * (order % 4) as f32, 0.08);
        flying_card(celebration, order, 52, start, BEST_MOMENT, &layout)
    });
    // A card that has been turned is not clipped at the edge, so it is left out.
    let inside = Rect::from_corners(Vec2::splat(0.2 * card_width), size - layout.card * 1.15);
    cards.filter(move |card| inside.contains(card.position))
}

/// The shape that a celebration makes, in dots.
pub fn outline_of(celebration: Celebration, size: Vec2) -> Element {
    let dot = |at: FlyingCard| {
        let node = Node { width: px(4), height: px(6), ..default() };
        Element::new((node, BackgroundPaint(Colour::Gold))).placed_at(at.position.round())
    };
    let dots = match celebration {
        Celebration::Surprise => vec![symbol(Symbol::Luck, 0.5 * size.y, Colour::Gold)],
        _ => in_flight(celebration, size, 4.0).map(dot).collect(),
    };
    row(0.0, dots).centred().with((Surface::Navy, BackgroundPaint(Colour::Panel))).style(|node| {
        (node.width, node.height, node.border_radius) =
            (px(size.x), px(size.y), BorderRadius::all(px(6)));
    })
}
