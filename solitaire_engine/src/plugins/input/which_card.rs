//! The question asked when a typed move could mean more than one card.

use std::collections::BTreeSet;

use bevy::prelude::*;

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
    let card =
        |it: &MoveRequestEvent| game.board().pile(it.from).iter().nth_back(it.count - 1).copied();
    let suits: BTreeSet<_> = question.0.iter().filter_map(card).map(|card| card.suit()).collect();
    let options = (1..).zip(&question.0).filter_map(|(number, &request): (usize, _)| {
        let card = card(&request)?;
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

        let key = match request.from {
            _ if is_about_count => request.count.to_string(),
            from if from.is_cell() => (from.index() + 1).to_string(),
            _ if suits.len() == question.0.len() => card.suit().letter().into(),
            _ => number.to_string(),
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
