//! The games that no arch or tile leads to: those of the library, practice and the game that waits
//! behind it, a second game in one mode, and one from another device.

use bevy::prelude::*;
use solitaire_core::{
    ModeKind,
    session::{Game, KeptStatus, Session, SwitchRequest},
};
use solitaire_data::Summary;

use crate::{
    common::{game_words::joined, waiting::progress, words::Words},
    contract::OfferRequestEvent,
    kit::{
        art::Symbol,
        ui::{
            ControlAction, ControlStyle, Element, button, column, pip, plaque, row, text, wrapping,
        },
    },
};

/// A line for each such game.
pub fn waiting_games(session: &Session, stats: &Summary, words: &Words) -> Option<Element> {
    let table = session.table();
    let is_second = |game: &Game| {
        session.under_way().find(|it| it.slot() == game.slot()).is_some_and(|it| it.id != game.id)
    };
    let counts_as_lost = |game: &Game| {
        session
            .kept()
            .iter()
            .any(|kept| kept.game.id == game.id && kept.status == KeptStatus::WaitingAsLost)
    };
    let own = session.game_before_practice().map(|game| game.id);
    let others = session.under_way().filter(|game| {
        game.id != table.id
            && Some(game.id) != own
            && (game.mode.kind() == ModeKind::Practice
                || !game.variant().is_headliner()
                || is_second(game)
                || counts_as_lost(game))
    });
    let others = others.map(|game| {
        let id = if counts_as_lost(game) { "game-waiting-as-lost" } else { "game-waiting" };
        line(
            id,
            game,
            words.switch_button(
                ControlStyle::Plain,
                "mode-continue",
                SwitchRequest::Resume(game.id),
            ),
            words,
        )
    });
    let own = session.game_before_practice().zip(words.leave_practice_button(session));
    let own = own.map(|(game, leave)| line("game-waiting", game, leave, words));
    let offer = stats.questions().map(|offer| {
        let ask = ControlAction::send(OfferRequestEvent(offer.game.id));
        let look = button(ControlStyle::Plain, Symbol::Sync, words.get("home-offer"), ask);
        line("game-offered", &offer.game, look, words)
    });
    let lines: Vec<Element> = own.into_iter().chain(offer).chain(others).collect();
    (!lines.is_empty()).then(|| {
        plaque(column(6.0, lines))
            .style(|node| node.padding = UiRect::new(px(14), px(6), px(6), px(6)))
    })
}

fn line(id: &str, game: &Game, buttons: Element, words: &Words) -> Element {
    let about = joined([
        Some(words.game_and_mode(game.mode, game.rules())),
        game.has_begun().then(|| progress(game, words)),
    ]);
    let about = row(
        10.0,
        [pip(game.variant(), 16.0), text(words.with(id, [("game", about.into())])).grow()],
    );
    wrapping(8.0, [about.at_least(200.0), buttons])
}
