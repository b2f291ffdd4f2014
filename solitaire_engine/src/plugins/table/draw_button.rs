//! The button under a stock whose top card is face up, since a click on that card picks it.

use bevy::prelude::*;
use solitaire_core::{Move, StockRule};

use crate::{
    common::words::Words,
    contract::{Action, ActionEvent, ScreenStack, ShownTableResource},
    kit::{
        art::Symbol,
        layout::LayoutResource,
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, clickable, column, note, plaque,
            row, styled, symbol,
        },
    },
};

/// The narrowest that the button is, and the narrowest that has room for a symbol beside its word.
const LEAST_WIDTH: f32 = 64.0;
const WITH_SYMBOL: f32 = 112.0;

/// The button, with what it was made from.
#[derive(Component, PartialEq)]
pub struct DrawButton {
    label: String,
    passes: Option<String>,
    corner: Vec2,
    width: f32,
}

pub fn show(
    old: Query<(Entity, &DrawButton)>,
    table: Res<ShownTableResource>,
    screens: Res<ScreenStack>,
    layout: Res<LayoutResource>,
    words: Words,
    mut commands: Commands,
) {
    let board = table.board();
    let is_face_up = board.description().stock == Some(StockRule::ToWaste { is_face_up: true });
    let is_wanted = is_face_up && !screens.paused() && board.resolve(Move::Draw).is_ok();
    let wanted = table.view.stock().filter(|_| is_wanted).map(|stock| {
        let card = layout.bottom_card(stock.place);
        let width = (card.width() / layout.ui_scale).max(LEAST_WIDTH).round();
        DrawButton {
            label: words.get(if stock.cards.is_empty() { "table-turn-over" } else { "table-draw" }),
            passes: words.passes_left(board),
            corner: (Vec2::new(card.min.x, card.max.y) / layout.ui_scale + Vec2::Y * 10.0).round(),
            width,
        }
    });
    if old.iter().next().map(|(_, shown)| shown) == wanted.as_ref() {
        return;
    }
    old.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    let Some(wanted) = wanted else { return };
    let word = styled(&wanted.label, 14.0, 600, Colour::Text).with(TextLayout::no_wrap());
    let icon =
        (wanted.width >= WITH_SYMBOL).then(|| symbol(Symbol::StepForward, 18.0, Colour::Text));
    let face = row(5.0, icon).holding([word]).centred();
    let face = face.style(|node| (node.height, node.padding) = (px(32), UiRect::horizontal(px(4))));
    let button =
        clickable(ControlStyle::Plain, ControlAction::send(ActionEvent(Action::Draw)), face);
    let button = words.keyed(words.keymap.first_chord(Action::Draw), button);
    let passes =
        wanted.passes.clone().map(|it| note(it).with(TextLayout::justify(Justify::Center)));
    let (corner, width) = (wanted.corner, wanted.width);
    let panel = plaque(column(4.0, [button]).holding(passes)).placed_at(corner);
    let panel =
        panel.style(move |node| (node.min_width, node.padding) = (px(width), UiRect::all(px(5))));
    commands.queue(panel.with((AccessRole::Banner, AccessLabel::name(&wanted.label), wanted)));
}
