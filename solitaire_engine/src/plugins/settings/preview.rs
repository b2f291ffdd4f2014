//! A small table that shows the settings at work.

use bevy::prelude::*;

use crate::{
    common::{sample_cards::sample_pile, words::Words},
    contract::{Screen, SettingsResource},
    kit::{
        art::Picture,
        ui::{AccessRole, Element, column, picture, plaque, row},
    },
};

const STRIP: Vec2 = Vec2::new(320.0, 112.0);
const TABLE: Vec2 = Vec2::new(280.0, 480.0);

/// One row of cards, for a window with little room.
pub fn strip(settings: &SettingsResource) -> Element {
    let faces = row(6.0, ["QH", "TS", "7D"].map(|name| pile(name, 62.0, settings)));
    felt(STRIP, [top_row(pile("#", 62.0, settings), faces, settings)], settings)
}

/// A stock, a foundation and three columns, over the way to the other looks.
pub fn table(settings: &SettingsResource, words: &Words) -> Element {
    let pile = |cards| pile(cards, 78.0, settings);
    let columns = row(9.0, ["KS QH JC TD 9S 8H", "# # 8D 7C", "# # # # QC"].map(pile))
        .style(|node| (node.align_items, node.flex_grow) = (AlignItems::Start, 1.0));
    let top = top_row(row(9.0, ["#", "7D"].map(pile)), pile("AS"), settings);
    let table = felt(TABLE, [top, columns], settings);
    plaque(column(10.0, [table, words.screen_button("setting-looks", Screen::Looks)])).style(
        |node| {
            (node.width, node.padding, node.flex_shrink) =
                (px(TABLE.x + 22.0), UiRect::all(px(10)), 0.0);
            node.justify_content = JustifyContent::SpaceBetween;
        },
    )
}

fn pile(cards: &str, width: f32, settings: &SettingsResource) -> Element {
    sample_pile(cards, width, [0.32 * width, 0.12 * width], settings)
}

fn top_row(stock: Element, others: Element, settings: &SettingsResource) -> Element {
    let direction =
        if settings.left_handed { FlexDirection::RowReverse } else { FlexDirection::Row };
    row(0.0, [stock, others]).style(move |node| {
        (node.flex_direction, node.justify_content) = (direction, JustifyContent::SpaceBetween);
    })
}

fn felt(
    size: Vec2,
    rows: impl IntoIterator<Item = Element>,
    settings: &SettingsResource,
) -> Element {
    let felt = picture(Picture::Table(settings.table), size)
        .with(ImageNode::default().with_color(settings.felt_tint()))
        .placed_at(Vec2::ZERO)
        .style(|node| node.border_radius = BorderRadius::all(px(12)));
    column(20.0, [felt]).holding(rows).with(AccessRole::Decoration).style(move |node| {
        (node.width, node.height, node.padding) =
            (px(size.x), px(size.y), UiRect::axes(px(14), px(12)));
    })
}
