//! The question asked when more than one card of the foundations or the cells fits a column.

use bevy::prelude::*;
use solitaire_core::{PileType, Position};

use crate::{
    common::words::Words,
    contract::{Chord, GameStateResource, MoveRequestEvent, ScreenEvent, SettingsResource},
    kit::{
        art::{Picture, Symbol},
        ui::{
            AccessLabel, ControlAction, ControlStyle, Page, PageStyle, column, control, keycap,
            picture, row,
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
        // Two cells can hold cards of one suit.
        let key = match request.from {
            PileType::Cell(cell) => char::from(b'1' + cell.index() as u8),
            _ => card.suit().letter(),
        };
        Some(words.keyed(Some(Chord::letter(key)), option.holding([keycap(key.into())])))
    });
    let options = row(14.0, options).style(|node| node.justify_content = JustifyContent::Center);
    Page {
        style: PageStyle::sheet(Symbol::Help),
        title: words.get("which-card-title"),
        width: 540.0,
        body: vec![options],
        footer: vec![],
    }
}
