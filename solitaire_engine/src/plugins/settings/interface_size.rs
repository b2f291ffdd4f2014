//! The control for the size of the interface.
//!
//! It keeps its own size and its place in the window's corner at every setting, so that it stays
//! under the pointer while everything else grows.

use bevy::prelude::*;
use solitaire_data::Settings;

use crate::{
    common::words::setting,
    kit::{
        layout::Layout,
        text::Strings,
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, ControlStyle, Element, Tooltip, column, control, row, styled,
        },
    },
};

const STEP: u16 = 25;

pub fn stepper(scale: u16, layout: &Layout, strings: &Strings) -> Element {
    let unit = layout.arrangement.interface_scale.recip();
    let set = setting(|all, scale| all.interface_scale = scale);
    let (least, most) = Settings::INTERFACE_SCALES.into_inner();
    let step = |id, letter_size: f32, to: u16| {
        let colour = if to == scale { Colour::Disabled } else { Colour::Text };
        control(
            ControlStyle::Plain,
            set(to),
            row(0.0, [styled("A", letter_size * unit, 600, colour)]).centred(),
        )
        .with((AccessLabel::name(strings.get(id)), Tooltip(strings.get(id))))
        .style(move |node| {
            (node.width, node.height, node.border_radius) =
                (px(44.0 * unit), px(38.0 * unit), BorderRadius::all(px(10.0 * unit)))
        })
    };
    let percent = strings.percent(scale);
    let label = AccessLabel::name(format!("{}: {percent}", strings.get("setting-scale")));
    let words = column(
        0.0,
        [
            styled(strings.get("setting-scale"), 12.0 * unit, 400, Colour::Muted),
            styled(percent, 15.0 * unit, 600, Colour::Text),
        ],
    );
    let words =
        words.with((AccessRole::Status, label)).style(|node| node.align_items = AlignItems::End);
    let steps = [
        step("setting-smaller", 12.0, scale.saturating_sub(STEP).max(least)),
        step("setting-larger", 26.0, (scale + STEP).min(most)),
    ];
    // The bar's own padding grows with the interface, and is taken back here.
    row(6.0 * unit, [words]).holding(steps).style(move |node| {
        (node.align_self, node.flex_shrink) = (AlignSelf::Start, 0.0);
        node.margin = UiRect { top: px(6.0 * unit), right: px(8.0 * unit - 8.0), ..UiRect::ZERO };
    })
}
