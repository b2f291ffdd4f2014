//! The pause menu, and the ways to a new game that it leads to.

mod deal_number;

use bevy::prelude::*;

use crate::{
    contract::*,
    kit::{keymap::Action, ui::*},
};

/// Offers the menu, the new game screen and the deal number screen.
#[derive(Default)]
pub struct MenuPlugin;

impl Plugin for MenuPlugin {
    fn build(&self, app: &mut App) {
        app.add_screen(Screen::Menu, menu)
            .add_screen(Screen::NewGame, new_game)
            .add_plugins(deal_number::plugin);
    }
}

fn menu(table: Res<GameStateResource>, stats: Res<StatsResource>, words: Words) -> Page {
    let resume = button(Look::Primary, words.get("menu-resume"), Act::send(ScreenEvent::CloseAll));
    let offer = stats.offer.as_ref().map(|_| words.screen_button("menu-offer", Screen::Offer));
    let leave = Act::send(BringBackRequestEvent);
    let leave = (table.is_practice() && table.can_bring_back())
        .then(|| words.leaving_button(Look::Plain, "practice-leave", leave));
    let games = [
        words.action_button(Look::Plain, "action-verdict", Action::Verdict),
        words.leaving_button(Look::Plain, "menu-restart", Act::send(RestartRequestEvent)),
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
    let quit = words.action_button(Look::Plain, "menu-quit", Action::Quit);
    let body = vec![grid(
        230.0,
        12.0,
        [
            column(6.0, [resume]).holding(leave).holding(offer).holding(games),
            column(6.0, screens).holding([quit]),
        ],
    )];
    Page { title: words.get("menu-title"), width: 600.0, body, footer: vec![] }
}

fn new_game(settings: Res<SettingsResource>, words: Words) -> Page {
    let deal =
        words.leaving_button(Look::Primary, "new-game-deal", Act::send(ModeRequestEvent::Classic));
    let deal = words.keyed(Look::Primary, words.keymap.shown(Action::NewGame), deal);
    let body = vec![column(10.0, rule_choices(&settings, &words))];
    Page { title: words.get("new-game-title"), width: 600.0, body, footer: vec![deal] }
}
