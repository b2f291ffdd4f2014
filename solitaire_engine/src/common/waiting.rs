//! How the screens that start games show the games that are under way.

use bevy::prelude::*;
use solitaire_core::{
    Variant,
    session::{Game, ModeChoice, Session, SwitchRequest},
};

use crate::{
    common::game_words::joined,
    contract::{ConfirmSwitchRequestEvent, ScreenEvent, SwitchRequestEvent},
    kit::{
        art::{Picture, Symbol},
        text::{Strings, clock, countdown, message_id},
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, column, control,
            heading, picture_of_width, row, strong, styled, symbol, wrapping,
        },
    },
};

/// How far a game has come, such as "4:12 · 31 of 52 up".
pub fn progress(game: &Game, strings: &Strings) -> String {
    let time = match game.time_left() {
        Some(left) => Some(strings.with("attack-left", [("time", countdown(left).into())])),
        None => game.timed.then(|| clock(game.seconds())),
    };
    let (home, all) = game.state.board().cards_done();
    let way = match home {
        0 => strings.with("move-count", [("count", game.state.moves().len().into())]),
        _ => match game.state.view().suits_finished() {
            Some((done, all)) => {
                strings.with("suits-home", [("count", done.into()), ("all", all.into())])
            }
            None => strings.with(
                &message_id("done", game.rules().description().win),
                [("count", home.into()), ("all", all.into())],
            ),
        },
    };
    joined([time, Some(way)])
}

/// The button that goes to a mode of `variant`. If a game waits there, it says how far that has come.
pub fn play_button(
    look: ControlStyle,
    variant: Variant,
    choice: ModeChoice,
    session: &Session,
    strings: &Strings,
) -> Element {
    let progress = session.under_way_in(variant, choice).map(|game| progress(game, strings));
    let word = strings.get(if progress.is_some() { "mode-continue" } else { "mode-play" });
    let description = Some(joined([Some(word.clone()), progress.clone()]));
    let colour = look.text_colour();
    let words = column(0.0, [strong(word, colour)])
        .holding(progress.map(|line| styled(line, 12.0, 400, colour)));
    let go = ControlAction::send(ScreenEvent::CloseAll)
        .and(SwitchRequestEvent(SwitchRequest::GoTo(variant, choice)));
    control(look, go, row(8.0, [symbol(Symbol::Play, 20.0, colour), words]).centred())
        .with(AccessLabel { name: strings.variant(variant), description })
        .style(|node| (node.min_height, node.padding) = (px(44), UiRect::axes(px(10), px(2))))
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
    let face = column(
        0.0,
        [
            symbol(Symbol::New, 20.0, Colour::Text),
            styled(strings.get("bar-new"), 12.0, 600, Colour::Text),
        ],
    );
    let name = strings.with("new-game-of", [("game", strings.variant(variant).into())]);
    Some(control(ControlStyle::Plain, deal, face.centred()).with(AccessLabel::name(name)).style(
        |node| {
            (node.min_height, node.min_width, node.flex_shrink) = (px(44), px(50), 0.0);
            node.padding = UiRect::horizontal(px(6));
        },
    ))
}

/// A game's arch and name, with a line `about` it and its `buttons`.
pub fn game_row(
    variant: Variant,
    about: Element,
    buttons: impl IntoIterator<Item = Element>,
    strings: &Strings,
) -> Element {
    let name = column(0.0, [heading(strings.variant(variant)), about]).with(AccessRole::Phrase);
    let buttons = row(6.0, buttons).at_least(170.0);
    row(
        12.0,
        [
            picture_of_width(Picture::SmallNiche(variant), 76.0),
            wrapping(8.0, [name.at_least(150.0), buttons]).grow(),
        ],
    )
}

/// The style of a button that starts a game: gold for the screen's `main` one.
pub fn start_style(is_main: bool) -> ControlStyle {
    if is_main { ControlStyle::Primary } else { ControlStyle::Strong }
}
