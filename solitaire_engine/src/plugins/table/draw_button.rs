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
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, OverCards, clickable,
            column, plaque, row, styled, symbol,
        },
    },
};

/// The narrowest that the button is, and the narrowest that has room for a symbol beside its word.
const LEAST_WIDTH: f32 = 84.0;
const WITH_SYMBOL: f32 = 128.0;

pub fn button(
    table: Res<ShownTableResource>,
    screens: Res<ScreenStack>,
    layout: Res<LayoutResource>,
    words: Words,
) -> Option<Element> {
    let board = table.board();
    let is_face_up = board.description().stock == Some(StockRule::ToWaste { is_face_up: true });
    let shows = is_face_up && !screens.paused() && !screens.hides_cards() && !board.is_won();
    let stock = table.view.stock().filter(|_| shows && board.resolve(Move::Draw).is_ok())?;
    let card = layout.bottom_card(stock.place);
    // In a large interface it shrinks, or it would reach the cards.
    let unit = if layout.is_low() { 0.65 } else { 1.0 };
    let width = (card.width() / layout.ui_scale).max(LEAST_WIDTH * unit * unit).round();

    let label = words.get(if stock.cards.is_empty() { "table-turn-over" } else { "table-draw" });
    let word = styled(&label, 15.0 * unit, 600, Colour::Text).with(TextLayout::no_wrap());
    let icon = if stock.cards.is_empty() { Symbol::Restart } else { Symbol::StepForward };
    let icon = (width >= WITH_SYMBOL).then(|| symbol(icon, 18.0, Colour::Text));
    let face = row(5.0, icon).holding([word]).centred();
    let face = face.style(|node| {
        (node.height, node.padding) = (px((38.0 * unit).round()), UiRect::horizontal(px(4)))
    });
    let button =
        clickable(ControlStyle::Plain, ControlAction::send(ActionEvent(Action::Draw)), face);
    let button = words.with_key_of(Action::Draw, button);
    let passes = words.passes_left(board).map(|passes| {
        styled(passes, 12.0 * unit, 600, Colour::Muted).with(TextLayout::justify(Justify::Center))
    });
    let panel = plaque(column(3.0, [button]).holding(passes)).style(|node| {
        (node.min_width, node.padding) = (px(width), UiRect::all(px(4)));
        (node.position_type, node.top) =
            (PositionType::Absolute, px((card.max.y / layout.ui_scale + 18.0 * unit).round()));
        // It grows away from the nearer edge of the window.
        match card.center().x < layout.window.x / 2.0 {
            true => node.left = px((card.min.x / layout.ui_scale).round()),
            false => node.right = px(((layout.window.x - card.max.x) / layout.ui_scale).round()),
        }
    });
    Some(panel.with((OverCards, AccessRole::Banner, AccessLabel::name(label))))
}
