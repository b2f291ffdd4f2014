//! The pause menu, and the ways to a new game that it leads to.

mod deal_number;

use bevy::prelude::*;
use solitaire_core::session::{ModeChoice, SwitchRequest};

use crate::{
    common::{rule_choices::rule_choices, words::Words},
    contract::{
        Action, ConfirmSwitchRequestEvent, GameStateResource, Screen, ScreenBehaviour, ScreenEvent,
        SettingsResource, StatsResource,
    },
    kit::ui::{AddScreen, ControlAction, ControlStyle, Page, button, column, grid, note},
};

/// Offers the menu, the new game screen and the deal number screen.
#[derive(Default)]
pub struct MenuPlugin;

impl Plugin for MenuPlugin {
    fn build(&self, app: &mut App) {
        app.add_screen(Screen::Menu, ScreenBehaviour::PAUSING, menu)
            .add_screen(Screen::NewGame, ScreenBehaviour::PAUSING, new_game)
            .add_plugins(deal_number::plugin);
    }
}

fn menu(table: Res<GameStateResource>, stats: Res<StatsResource>, words: Words) -> Page {
    let (session, is_playable) = (table.session(), table.game().is_playable());
    let (title, restart) =
        if is_playable { ("menu-title", "menu-restart") } else { ("bar-menu", "same-deal") };
    let first = match is_playable {
        true => button(
            ControlStyle::Primary,
            words.get("menu-resume"),
            ControlAction::send(ScreenEvent::CloseAll),
        ),
        false => words.next_game_button(ControlStyle::Primary, session),
    };
    let offer = stats.offer.as_ref().map(|_| words.screen_button("menu-offer", Screen::Offer));
    let leave = words.leave_practice_button(session);
    let verdict = is_playable
        .then(|| words.action_button(ControlStyle::Plain, "action-verdict", Action::Verdict));
    let games = [
        button(
            ControlStyle::Plain,
            words.get(restart),
            ControlAction::send(ConfirmSwitchRequestEvent(SwitchRequest::Restart)),
        ),
        words.screen_button("menu-new-game", Screen::NewGame),
        words.screen_button("menu-deal-number", Screen::DealNumber),
        words.screen_button("menu-modes", Screen::Modes),
        words.screen_button("menu-share", Screen::Share),
    ];
    let screens = [
        ("stats-title", Screen::Stats),
        ("progress-title", Screen::Achievements),
        ("looks-title", Screen::Looks),
        ("settings-title", Screen::Settings),
        ("sync-title", Screen::Sync),
        ("help-title", Screen::Help),
    ];
    let screens = screens.map(|(id, screen)| words.screen_button(id, screen));
    let quit = words.action_button(ControlStyle::Plain, "menu-quit", Action::Quit);
    let body = vec![grid(
        230.0,
        12.0,
        [
            column(6.0, [first]).holding(leave).holding(offer).holding(verdict).holding(games),
            column(6.0, screens).holding([quit]),
        ],
    )];
    Page { title: words.get(title), width: 600.0, body, footer: vec![] }
}

fn new_game(table: Res<GameStateResource>, settings: Res<SettingsResource>, words: Words) -> Page {
    let deal = words.switch_button(
        ControlStyle::Primary,
        "new-game-deal",
        SwitchRequest::Deal(table.game().variant(), ModeChoice::Classic),
    );
    let deal = words.keyed(ControlStyle::Primary, words.keymap.first_chord(Action::NewGame), deal);
    let body = vec![column(10.0, rule_choices(table.game().variant(), &settings, &words))];
    let replaced =
        table.session().under_way_in(table.game().variant(), ModeChoice::Classic).map(|game| {
            note(words.with("new-game-replaces", [("count", game.state.moves().len().into())]))
                .grow()
        });
    let footer = replaced.into_iter().chain([deal]).collect();
    Page { title: words.get("new-game-title"), width: 600.0, body, footer }
}
