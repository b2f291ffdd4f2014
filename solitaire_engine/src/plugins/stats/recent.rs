//! A list of finished games.

use bevy::prelude::*;
use solitaire_core::{
    FinishedGame, GameMode,
    session::{Outcome, SwitchRequest},
};
use solitaire_data::GameRecord;

use crate::{
    common::words::Words,
    contract::{ConfirmSwitchRequestEvent, LoadReplayRequestEvent},
    kit::{
        art::Symbol,
        text::clock,
        theme::Colour,
        ui::{
            AccessRole, ControlAction, ControlStyle, Element, button, caption, column, figure,
            inset, note, row, styled, wrapping,
        },
    },
};

pub fn list<'a>(games: impl IntoIterator<Item = &'a GameRecord>, words: &Words) -> Element {
    column(4.0, games.into_iter().map(|game| line(game, words)))
}

fn line(game: &GameRecord, words: &Words) -> Element {
    let (id, text_colour) = match (game.outcome == Outcome::Won, game.is_aided()) {
        (true, false) => ("result-won", Colour::Good),
        (true, true) => ("result-aided", Colour::Good),
        (false, _) => ("result-lost", Colour::Muted),
    };
    let result = [styled(words.get(id), 14.0, 600, text_colour), note(words.date(game.date))];
    let deal = styled(words.deal(Some(game.deal)), 14.0, 400, Colour::Text);
    let mode = note(words.mode(game.mode.unwrap_or_default(), game.rules()));
    let score =
        game.rules().has_score(game.mode.unwrap_or_default()).then(|| words.number(game.score));
    let figures =
        [("figure-time", Some(clock(game.seconds))), ("figure-score", score)].map(|(id, value)| {
            let cell =
                value.map(|value| [caption(&words.get(id)), figure(value, 14.0, Colour::Text)]);
            column(0.0, cell.into_iter().flatten()).style(|node| node.min_width = px(56))
        });
    let wide = |cell: Element, basis| cell.grow().style(move |node| node.flex_basis = px(basis));
    let about = wrapping(
        10.0,
        [
            column(0.0, result).style(|node| node.min_width = px(124)),
            wide(column(0.0, [deal, mode]), 140),
            row(10.0, figures),
        ],
    );

    // A run of time attack cannot be joined again.
    let mode =
        game.mode.filter(|mode| !matches!(mode, GameMode::TimeAttack(_))).unwrap_or_default();
    let replay = SwitchRequest::DealNumbered { deal: game.deal, rules: game.rules(), mode };
    let buttons = [
        button(
            ControlStyle::Plain,
            Symbol::Review,
            words.get("review-open"),
            ControlAction::send(LoadReplayRequestEvent(game.record)),
        ),
        button(
            ControlStyle::Plain,
            Symbol::Restart,
            words.get("same-deal"),
            ControlAction::send(ConfirmSwitchRequestEvent(replay)),
        ),
    ];
    inset(wrapping(6.0, [wide(about.with(AccessRole::Phrase), 400), wrapping(6.0, buttons)]))
        .style(|node| node.padding = UiRect::new(px(14), px(6), px(6), px(6)))
}
