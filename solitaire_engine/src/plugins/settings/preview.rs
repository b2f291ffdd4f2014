//! A small table that shows the settings at work.

use bevy::prelude::*;

use crate::{
    contract::SettingsResource,
    kit::{
        art::Picture,
        ui::{AccessRole, Element, card_face, picture, picture_of_width, row},
    },
};

const CARD_WIDTH: f32 = 62.0;
const TABLE: Vec2 = Vec2::new(320.0, 112.0);

pub fn table(settings: &SettingsResource) -> Element {
    let faces = ["QH", "TS", "7D"].into_iter().filter_map(|name| name.parse().ok());
    let faces = faces.map(|card| card_face(card, settings.deck, CARD_WIDTH));
    let stock = picture_of_width(Picture::Back(settings.card_back), CARD_WIDTH);
    let direction =
        if settings.left_handed { FlexDirection::RowReverse } else { FlexDirection::Row };
    let felt = picture(Picture::Table(settings.table), TABLE)
        .placed_at(Vec2::ZERO)
        .style(|node| node.border_radius = BorderRadius::all(px(12)));
    let felt = felt.with(ImageNode::default().with_color(settings.felt_tint()));
    row(0.0, [felt, stock, row(6.0, faces)]).with(AccessRole::Decoration).style(move |node| {
        (node.width, node.height, node.padding) =
            (px(TABLE.x), px(TABLE.y), UiRect::horizontal(px(14)));
        (node.flex_direction, node.justify_content) = (direction, JustifyContent::SpaceBetween);
    })
}
