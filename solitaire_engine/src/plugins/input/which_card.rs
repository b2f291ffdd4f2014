//! The question asked when more than one card of the foundations or the cells fits a column.

use bevy::prelude::*;
use solitaire_core::{PileType, Position};

use crate::{
    common::words::Words,
    contract::{Chord, GameStateResource, MoveRequestEvent, ScreenEvent, SettingsResource},
    kit::{
        art::Symbol,
        ui::{
            AccessLabel, ControlAction, ControlStyle, Page, PageStyle, card_face, column, control,
            keycap, wrapping,
        },
    },
};

/// The moves to choose from.
#[derive(Resource, Default)]
pub struct Question(pub Vec<MoveRequestEvent>);

pub fn page(
    question: Res<Question>,
    game: Res<GameStateResource>,
    settings: Res<SettingsResource>,
    words: Words,
) -> Page {
    let is_about_count = question.0.iter().any(|request| request.count > 1);
    let width = if question.0.len() > 4 { 60.0 } else { 90.0 };
    let options = question.0.iter().filter_map(|&request| {
        let &card = game.board().pile(request.from).iter().nth_back(request.count - 1)?;
        let face = card_face(card, settings.deck, width);
        let option = column(6.0, [face]).style(|node| {
            node.padding = UiRect::all(px(10));
            node.align_items = AlignItems::Center;
        });
        let option = control(
            ControlStyle::Plain,
            ControlAction::send(ScreenEvent::CloseAll).and(request),
            option,
        );
        let option = option.with(AccessLabel::name(words.card(card)));
        // Two cells can hold cards of one suit.
        let key = match request.from {
            _ if is_about_count => request.count.to_string(),
            PileType::Cell(cell) => (cell.index() + 1).to_string(),
            _ => card.suit().letter().into(),
        };
        Some(words.keyed(key.parse().ok().map(Chord::letter), option.holding([keycap(key)])))
    });
    let options = wrapping(8.0, options).centred();
    Page {
        style: PageStyle::sheet(Symbol::Help),
        title: words.get(if is_about_count { "which-count-title" } else { "which-card-title" }),
        width: 540.0,
        body: vec![options],
        footer: vec![],
    }
}
