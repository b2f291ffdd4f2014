//! How the screens that start games show the games that are under way.

use bevy::prelude::*;
use solitaire_core::{
    Variant,
    session::{Game, ModeChoice, Session, SwitchRequest},
};

use crate::{
    common::game_words::joined,
    contract::{ConfirmSwitchRequestEvent, GameStateResource, ScreenEvent, SwitchRequestEvent},
    kit::{
        art::{Picture, Symbol},
        text::{Strings, clock, countdown, message_id},
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, column, control,
            heading, picture_of_width, ring, row, strong, styled, symbol, tool_face, wrapping,
        },
    },
};

/// How far a game has come, such as "4:12 · 31 of 52 up".
pub fn progress(game: &Game, strings: &Strings) -> String {
    let time = time_left(game, strings).or_else(|| game.timed.then(|| clock(game.seconds())));
    joined([time, Some(cards_done(game, strings))])
}

/// The same without the time.
pub fn cards_done(game: &Game, strings: &Strings) -> String {
    match (game.state.board().cards_done(), game.state.view().suits_finished()) {
        ((0, _), _) => strings.with("move-count", [("count", game.state.moves().len().into())]),
        (_, Some((done, all))) => {
            strings.with("suits-home", [("count", done.into()), ("all", all.into())])
        }
        ((done, all), None) => strings.with(
            &message_id("done", game.rules().description().win),
            [("count", done.into()), ("all", all.into())],
        ),
    }
}

fn time_left(game: &Game, strings: &Strings) -> Option<String> {
    Some(strings.with("attack-left", [("time", countdown(game.time_left()?).into())]))
}

/// The sign of a game that waits: a triangle, in a ring that shows how far it has come.
pub fn progress_ring(game: &Game, size: f32, colour: Colour) -> Element {
    let (done, all) = game.state.board().cards_done();
    ring(done as f32 / all.max(1) as f32, size, colour, symbol(Symbol::Play, size / 2.0, colour))
}

/// The button that goes to a mode of `variant`. If a game waits there, it says how far that has come
/// where it `has_room`. In place of a game that has no move left, it offers a new deal.
pub fn play_button(
    look: ControlStyle,
    (variant, choice): (Variant, ModeChoice),
    has_room: bool,
    table: &GameStateResource,
    strings: &Strings,
) -> Element {
    let (colour, waiting) = (look.text_colour(), table.session().under_way_in(variant, choice));
    let deals_at_random = matches!(choice, ModeChoice::Classic | ModeChoice::Zen);
    let (id, icon, request) = match waiting {
        Some(game) if deals_at_random && table.is_stuck(game) => {
            let id = if game.rules().is_vegas() { "new-hand" } else { "new-deal" };
            (id, symbol(Symbol::New, 20.0, colour), SwitchRequest::Deal(variant, choice))
        }
        Some(game) => {
            let ring = progress_ring(game, if has_room { 32.0 } else { 22.0 }, colour);
            ("mode-continue", ring, SwitchRequest::GoTo(variant, choice))
        }
        None => {
            ("mode-play", symbol(Symbol::Play, 20.0, colour), SwitchRequest::GoTo(variant, choice))
        }
    };
    let waiting = waiting.filter(|_| matches!(request, SwitchRequest::GoTo(..)));
    let description =
        Some(joined([Some(strings.get(id)), waiting.map(|it| progress(it, strings))]));
    let detail = waiting
        .filter(|_| has_room)
        .map(|game| time_left(game, strings).unwrap_or_else(|| cards_done(game, strings)));
    let words = column(0.0, [strong(strings.get(id), colour)])
        .holding(detail.map(|line| styled(line, 12.0, 400, colour)));
    let go = ControlAction::send(ScreenEvent::CloseAll).and(SwitchRequestEvent(request));
    control(look, go, row(if has_room { 9.0 } else { 5.0 }, [icon, words]).centred())
        .with(AccessLabel { name: strings.variant(variant), description })
        .style(|node| {
            node.min_height = px(if has_room { 48 } else { 40 });
            node.padding = UiRect::axes(px(4), px(2));
        })
}

/// The button that deals again in a mode, if a game is under way there.
pub fn new_button(
    variant: Variant,
    choice: ModeChoice,
    session: &Session,
    strings: &Strings,
) -> Option<Element> {
    session.under_way_in(variant, choice)?;
    let deal = ControlAction::send(ConfirmSwitchRequestEvent(SwitchRequest::Deal(variant, choice)));
    let name = strings.with("new-game-of", [("game", strings.variant(variant).into())]);
    Some(control(ControlStyle::Plain, deal, tool_face(Symbol::New, name, false, Colour::Text)))
}

/// A game's arch and name, with a line `about` it and its `buttons`.
pub fn game_row(
    variant: Variant,
    about: Element,
    buttons: impl IntoIterator<Item = Element>,
    strings: &Strings,
) -> Element {
    let name = column(0.0, [heading(strings.variant(variant)), about]).with(AccessRole::Phrase);
    let buttons = row(6.0, buttons).at_least(130.0);
    row(
        10.0,
        [
            picture_of_width(Picture::SmallNiche(variant), 52.0),
            wrapping(8.0, [name.at_least(120.0), buttons]).grow(),
        ],
    )
}

/// The style of a button that starts a game: gold for the screen's `main` one.
pub fn start_style(is_main: bool) -> ControlStyle {
    if is_main { ControlStyle::Primary } else { ControlStyle::Strong }
}
