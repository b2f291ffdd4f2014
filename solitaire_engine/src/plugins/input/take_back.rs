//! The question asked when more than one foundation card fits a column.

use bevy::prelude::*;
use solitaire_core::Position;

use crate::{
    common::words::Words,
    contract::{Chord, GameStateResource, MoveRequestEvent, ScreenEvent, SettingsResource},
    kit::{
        art::Picture,
        ui::{AccessLabel, ControlAction, ControlStyle, Page, column, control, picture, row},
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
    let options = question.0.iter().filter_map(|&request| {
        let card = game.board().top(request.from)?;
        let face = picture(Picture::Face(card, settings.deck), Vec2::new(90.0, 126.0));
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
        Some(words.keyed(ControlStyle::Plain, Some(Chord::letter(card.suit().letter())), option))
    });
    let options = row(14.0, options).style(|node| node.justify_content = JustifyContent::Center);
    Page { title: words.get("take-back-title"), width: 420.0, body: vec![options], footer: vec![] }
}
