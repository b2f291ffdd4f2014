//! The bar's menu, and the pause that it leads to.

use bevy::prelude::*;
use solitaire_core::session::SwitchRequest;

use super::{
    signs::FreeWidth,
    widths::{WITH_EXTRAS, WITH_NAME, WITH_NEW},
};
use crate::{
    common::{ending::arch, waiting::progress, words::Words},
    contract::{
        Action, ActionEvent, ConfirmSwitchRequestEvent, GameStateResource, Screen, ScreenBehaviour,
        ScreenEvent,
    },
    kit::{
        art::{Picture, Symbol},
        layout::LayoutResource,
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, AddScreen, ControlAction, ControlStyle, Element, Page,
            PageStyle, button, column, control, note, picture_of_width, row, strong, symbol, text,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::More, ScreenBehaviour::OVER_THE_TABLE, menu).add_screen(
        Screen::Paused,
        ScreenBehaviour::PAUSING,
        paused,
    );
}

fn item(icon: Symbol, name: String, about: Option<String>, action: ControlAction) -> Element {
    let words = column(0.0, [strong(&name, Colour::Text)]).holding(about.clone().map(note));
    let face = row(12.0, [symbol(icon, 20.0, Colour::Gold), words.grow()]);
    control(ControlStyle::Bare, ControlAction::send(ScreenEvent::CloseAll).then(action), face)
        .with(AccessLabel { name, description: about })
        .style(|node| (node.min_height, node.padding) = (px(40), UiRect::axes(px(12), px(6))))
}

fn menu(table: Res<GameStateResource>, width: FreeWidth, words: Words) -> Page {
    let (game, width) = (table.game(), width.get());
    let open = |id, screen: Screen| {
        item(screen.symbol(), words.get(id), None, ControlAction::send(ScreenEvent::Open(screen)))
    };
    let switch = |icon, id, request| {
        item(icon, words.get(id), None, ControlAction::send(ConfirmSwitchRequestEvent(request)))
    };
    let act = |id, action: Action| {
        let send = ControlAction::send(ActionEvent(action));
        let item = item(action.symbol(), words.get(id), words.explanation(id), send);
        words.with_key_of(action, item)
    };
    // Whatever a narrow bar has no room for is here.
    let name = (width < WITH_NAME).then(|| {
        let name = format!("{} · {}", words.variant(game.variant()), words.deal(game.number()));
        column(0.0, [strong(name, Colour::Gold), note(words.mode(game.mode, game.rules()))])
            .with(AccessRole::Phrase)
            .style(|node| node.padding = UiRect::axes(px(12), px(6)))
    });
    let restart = if game.is_playable() { "verdict-restart" } else { "same-deal" };
    let items = [
        name,
        table
            .session()
            .game_before_practice()
            .map(|own| switch(Symbol::Back, "practice-leave", SwitchRequest::Resume(own.id))),
        game.is_playable().then(|| open("review-pause", Screen::Paused)),
        (width < WITH_EXTRAS && !game.state.undone().is_empty())
            .then(|| act("bar-redo", Action::Redo)),
        (width < WITH_NEW).then(|| switch(Symbol::New, "new-deal", SwitchRequest::Next)),
        Some(switch(Symbol::Restart, restart, SwitchRequest::Restart)),
        table.can_be_helped().then(|| act("more-verdict", Action::Verdict)),
        words.offers(Screen::Share).then(|| open("share-title", Screen::Share)),
        words.offers(Screen::Help).then(|| open("help-rules", Screen::Help)),
    ];
    let body = vec![column(2.0, items.into_iter().flatten())];
    Page {
        style: PageStyle::Menu,
        title: words.get("action-more"),
        width: 250.0,
        body,
        footer: vec![],
    }
}

fn paused(table: Res<GameStateResource>, layout: Res<LayoutResource>, words: Words) -> Page {
    let (game, title) = (table.game(), words.get("paused-title"));
    let emblem = picture_of_width(Picture::SmallNiche(game.variant()), 104.0);
    let so_far = text(progress(game, &words)).with(TextLayout::justify(Justify::Center));
    let about = words.game_and_mode(game.mode, game.rules());
    let resume = ControlAction::send(ScreenEvent::CloseAll);
    let footer = vec![
        button(ControlStyle::Primary, Symbol::Play, words.get("mode-continue"), resume),
        words.screen_button("home-title", Screen::Home),
    ];
    let body = vec![arch(emblem, title.clone(), about, vec![so_far], &layout)];
    Page { style: PageStyle::Ending, title, width: 620.0, body, footer }
}
