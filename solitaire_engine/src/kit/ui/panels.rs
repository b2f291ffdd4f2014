//! The two kinds of panel, and small marks that lie on them.

use bevy::prelude::*;

use super::{AccessRole, Element, column, figure, note, row, styled};
use crate::kit::{
    layout::BAR_HEIGHT,
    theme::{BackgroundPaint, BorderPaint, Colour, Surface},
};

/// `content` on ivory, for reading and choosing.
pub fn sheet(content: Element) -> Element {
    panel(content, Surface::Ivory, Colour::Rim)
}

/// `content` on navy with a gold hairline, for status and progress.
pub fn plaque(content: Element) -> Element {
    panel(content, Surface::Navy, Colour::Hairline)
}

fn panel(content: Element, surface: Surface, edge: Colour) -> Element {
    content.with((surface, BackgroundPaint(Colour::Panel), BorderPaint(edge))).style(|node| {
        (node.padding, node.border) = (UiRect::all(px(14)), UiRect::all(px(1)));
        node.border_radius = BorderRadius::all(px(14));
    })
}

/// A word or two on a rounded patch of colour.
pub fn pill(words: String, text_colour: Colour, background: Colour) -> Element {
    row(0.0, [styled(words, 12.0, 600, text_colour).with(TextLayout::no_wrap())])
        .with(BackgroundPaint(background))
        .style(|node| {
            (node.padding, node.flex_shrink) = (UiRect::axes(px(9), px(2)), 0.0);
            node.border_radius = BorderRadius::MAX;
        })
}

/// A gold number on a navy disc, which ties a card on the table to its name in a sentence.
pub fn number_disc(number: u8) -> Element {
    disc(styled(number.to_string(), 11.0, 700, Colour::Gold))
}

/// A small navy disc around `middle`.
pub fn disc(middle: Element) -> Element {
    row(0.0, [middle]).with((Surface::Navy, BackgroundPaint(Colour::Panel))).centred().style(
        |node| {
            (node.width, node.height, node.flex_shrink) = (px(17), px(17), 0.0);
            node.border_radius = BorderRadius::MAX;
        },
    )
}

/// A large figure over its label.
pub fn large_figure(label: String, value: Element) -> Element {
    // The label comes first for a screen reader.
    column(0.0, [note(label).with(TextLayout::justify(Justify::Center)), value])
        .with(AccessRole::Phrase)
        .style(|node| {
            (node.flex_direction, node.align_items) =
                (FlexDirection::ColumnReverse, AlignItems::Center);
            node.justify_content = JustifyContent::FlexEnd;
        })
}

/// The digits of a [`large_figure`].
pub fn large_digits(value: String, colour: Colour) -> Element {
    let size = if value.chars().count() > 6 { 26.0 } else { 34.0 };
    figure(value, size, colour)
}

/// The least room between a full screen's panels and the window's edge.
pub const SCREEN_MARGIN: f32 = 14.0;

/// The navy bar along the top of the window.
pub fn top_bar(parts: impl IntoIterator<Item = Element>) -> Element {
    row(6.0, parts).with((BackgroundPaint(Colour::Panel), BorderPaint(Colour::Hairline))).style(
        |node| {
            (node.width, node.height, node.flex_shrink) = (percent(100), px(BAR_HEIGHT), 0.0);
            (node.padding, node.border) = (UiRect::horizontal(px(8)), UiRect::bottom(px(1)));
        },
    )
}
