//! The court cards that fan out behind the arch of a win, where the window has room.

use bevy::prelude::*;
use solitaire_core::{Card, DeckStyle};

use crate::{
    common::ending::arch_width,
    kit::{
        layout::{CARD_ASPECT, Layout},
        ui::{Element, card_face, column, row},
    },
};

const CARDS: [&str; 11] = ["JD", "QH", "KS", "QD", "KC", "AS", "KH", "QC", "KD", "QS", "JH"];
const CARD_WIDTH: f32 = 112.0;
/// How far the cards reach beyond the arch.
const REACH: f32 = 122.0;
/// The smallest interface that has room for them.
const ROOM: Vec2 = Vec2::new(800.0, 740.0);
/// What sets each card off from the one behind it.
const EDGE: Color = Color::srgb(0.62, 0.56, 0.42);
/// From one card to the next, in radians.
const SPREAD: f32 = 0.29;

/// How far the cards reach beyond the arch in this window.
pub fn reach(layout: &Layout) -> f32 {
    let has_room = layout.interface_width() >= ROOM.x && layout.interface_height() >= ROOM.y;
    if has_room { REACH } else { 0.0 }
}

/// `arch`, with the cards behind it.
pub fn behind(arch: Element, deck: DeckStyle, layout: &Layout) -> Element {
    if reach(layout) == 0.0 {
        return arch;
    }
    let (radius, size) = (arch_width(layout) / 2.0, Vec2::new(1.0, CARD_ASPECT) * CARD_WIDTH);
    let middle = CARDS.len() / 2;
    let mut cards: Vec<(usize, Card)> =
        CARDS.iter().filter_map(|name| name.parse().ok()).enumerate().collect();
    // The middle card lies on top.
    cards.sort_by_key(|&(at, _)| std::cmp::Reverse(at.abs_diff(middle)));
    let cards = cards.into_iter().map(|(at, card)| {
        let turn = Rot2::radians(SPREAD * (at as f32 - middle as f32));
        let centre = Vec2::new(radius, radius + REACH)
            + turn * Vec2::NEG_Y * (radius + REACH - size.y / 2.0);
        row(0.0, [card_face(card, deck, CARD_WIDTH)])
            .with((UiTransform::from_rotation(turn), BackgroundColor(EDGE)))
            .style(|node| {
                (node.padding, node.border_radius) = (UiRect::all(px(1)), BorderRadius::all(px(8)))
            })
            .placed_at(centre - size / 2.0)
    });
    column(0.0, cards).holding([arch]).style(move |node| {
        (node.width, node.padding.top, node.align_self) =
            (px(2.0 * radius), px(REACH), AlignSelf::Center);
    })
}
