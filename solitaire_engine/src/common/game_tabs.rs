//! Games as tabs, each with its arch.

use std::collections::BTreeSet;

use bevy::prelude::*;
use solitaire_core::Variant;

use crate::kit::{
    art::Picture,
    text::Strings,
    ui::{
        AccessLabel, AccessRole, ControlAction, ControlStyle, Element, choice, clickable, column,
        picture_of_width, row, stepping, styled, wrapping,
    },
};

/// A tab for each headline game, and one for the `current` game or else the first of the `others`.
/// Where there are several others, a choice of them follows. `pick` gives what choosing a game does.
pub fn game_tabs(
    current: Variant,
    others: impl IntoIterator<Item = Variant>,
    pick: impl Fn(Variant) -> ControlAction,
    strings: &Strings,
) -> Element {
    let mut others = BTreeSet::from_iter(others.into_iter().chain([current]));
    others.retain(|variant| !variant.is_headliner());
    let other = others.get(&current).or(others.first()).copied();
    let shown: Vec<Variant> = Variant::HEADLINERS.into_iter().chain(other).collect();
    let tabs = shown.iter().map(|&variant| {
        let look = if variant == current { ControlStyle::Chosen } else { ControlStyle::Plaque };
        let name = styled(strings.variant(variant), 15.0, 650, look.text_colour())
            .with(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter));
        let face = wrapping(8.0, [picture_of_width(Picture::SmallNiche(variant), 42.0), name])
            .style(|node| node.row_gap = px(0));
        clickable(look, pick(variant), face.centred())
            .with(AccessRole::Option(variant == current))
            .grow()
            .style(|node| {
                (node.padding, node.border_radius) =
                    (UiRect::axes(px(1), px(6)), BorderRadius::all(px(14)))
            })
    });
    let others = (others.len() > 1).then(|| {
        let names = others.iter().map(|&variant| (variant, strings.variant(variant)));
        choice(current, names, &pick).with(AccessLabel::name(strings.get("other-games")))
    });
    let tabs = row(6.0, tabs)
        .with((AccessRole::Choice, AccessLabel::name(strings.get("choose-game"))))
        .with(stepping(current, &shown, &pick))
        .style(|node| {
            (node.align_items, node.border_radius) =
                (AlignItems::Stretch, BorderRadius::all(px(14)))
        });
    column(8.0, [tabs]).holding(others)
}
