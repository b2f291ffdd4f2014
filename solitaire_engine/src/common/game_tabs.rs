//! The three games as tabs, each with its arch.

use bevy::prelude::*;
use solitaire_core::Variant;

use crate::kit::{
    art::Picture,
    text::Strings,
    ui::{
        AccessLabel, AccessRole, ControlAction, ControlStyle, Element, clickable, picture_of_width,
        row, stepping, styled, wrapping,
    },
};

/// A tab for each variant; `pick` gives what choosing one does.
pub fn game_tabs(
    current: Variant,
    pick: impl Fn(Variant) -> ControlAction,
    strings: &Strings,
) -> Element {
    let tabs = Variant::ALL.map(|variant| {
        let look = if variant == current { ControlStyle::Chosen } else { ControlStyle::Plaque };
        let name = styled(strings.named("variant", variant), 19.0, 650, look.text_colour());
        let face = wrapping(10.0, [picture_of_width(Picture::SmallNiche(variant), 52.0), name]);
        clickable(look, pick(variant), face.centred())
            .with(AccessRole::Option(variant == current))
            .grow()
            .style(|node| {
                (node.padding, node.border_radius) = (UiRect::all(px(7)), BorderRadius::all(px(14)))
            })
    });
    row(10.0, tabs)
        .with((AccessRole::Choice, AccessLabel::name(strings.get("choose-game"))))
        .with(stepping(current, &Variant::ALL, pick))
        .style(|node| {
            (node.align_items, node.border_radius) =
                (AlignItems::Stretch, BorderRadius::all(px(14)))
        })
}
