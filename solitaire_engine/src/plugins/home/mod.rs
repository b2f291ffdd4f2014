//! The home screen: the one place where games start and wait.

mod deal_number;
mod games;
mod modes;
mod others;

use bevy::prelude::*;
use solitaire_core::session::SwitchRequest;

use crate::{
    common::{
        progress::{history_loading, level_bar},
        words::Words,
    },
    contract::{
        Action, ActionEvent, ClockResource, ConfirmSwitchRequestEvent, GameStateResource,
        HistoryLoadingResource, Screen, ScreenBehaviour, ScreenEvent, SettingsResource,
        StatsResource,
    },
    kit::{
        art::Symbol,
        layout::LayoutResource,
        theme::Colour,
        ui::{
            AddScreen, ControlAction, ControlStyle, Element, Page, PageStyle, control, row, styled,
            symbol, tool_face, wrapping,
        },
    },
};

/// The widest that the screen's panels lie.
const WIDTH: f32 = 1176.0;
/// The narrowest interface in which the tools of the bar have words.
const WITH_WORDS: f32 = 1180.0;
/// The narrowest that shows the player's level in the bar.
const WITH_LEVEL: f32 = 780.0;

/// Offers the home screen, and the screen on which a deal's number is typed.
#[derive(Default)]
pub struct HomePlugin;

impl Plugin for HomePlugin {
    fn build(&self, app: &mut App) {
        app.add_screen(Screen::Home, ScreenBehaviour::PAUSING, page)
            .add_plugins(deal_number::plugin);
    }
}

fn page(
    table: Res<GameStateResource>,
    stats: Res<StatsResource>,
    loading: Res<HistoryLoadingResource>,
    settings: Res<SettingsResource>,
    layout: Res<LayoutResource>,
    wall_clock: Res<ClockResource>,
    words: Words,
) -> Page {
    let (session, width) = (table.session(), layout.interface_width());
    let games = games::Shelf::fitting(&layout);
    let known = loading.0.is_none().then_some(&*stats.modes);
    let body = others::waiting_games(session, &stats, &words).into_iter().chain([
        games.build(session, &settings, &words),
        modes::tiles(session, known, wall_clock.today(), games.width(), &words),
        links(&words),
    ]);
    let body = body.chain(loading.0.map(|progress| history_loading(progress, &words))).collect();

    let level = (width >= WITH_LEVEL && known.is_some()).then(|| {
        level_bar(stats.progress.level, &words)
            .style(|node| (node.width, node.margin) = (px(172), UiRect::horizontal(px(6))))
    });
    let tools = tools(&table, width >= WITH_WORDS, &words).into_iter().chain(level).collect();
    Page {
        style: PageStyle::Home { tools, is_back_gold: games::resumes_another_mode(session) },
        title: words.get("home-name"),
        width: games.width().min(WIDTH),
        body,
        footer: vec![],
    }
}

/// What can be done with the game on the table.
fn tools(table: &GameStateResource, has_words: bool, words: &Words) -> Vec<Element> {
    let face = |icon, id| tool_face(icon, words.get(id), has_words, Colour::Text);
    let is_playable = table.game().is_playable();
    let restart = ControlAction::send(ConfirmSwitchRequestEvent(SwitchRequest::Restart));
    let ask = ControlAction::send(ScreenEvent::CloseAll).and(ActionEvent(Action::Verdict));
    let verdict = is_playable.then(|| {
        let button = control(ControlStyle::Plain, ask, face(Symbol::Eye, "home-verdict"));
        words.keyed(words.keymap.first_chord(Action::Verdict), button)
    });
    [
        control(
            ControlStyle::Plain,
            restart,
            face(Symbol::Restart, if is_playable { "verdict-restart" } else { "same-deal" }),
        ),
        words.opening(Screen::Share, ControlStyle::Plain, face(Symbol::Share, "share-title")),
        control(
            ControlStyle::Plain,
            ControlAction::send(deal_number::AskFor(table.game().variant())),
            face(Symbol::Number, "home-deal-tool"),
        ),
    ]
    .into_iter()
    .chain(verdict)
    .collect()
}

fn links(words: &Words) -> Element {
    let face = |icon, id| {
        row(7.0, [symbol(icon, 20.0, Colour::Gold), styled(words.get(id), 14.0, 500, Colour::Text)])
            .style(|node| node.padding = UiRect::axes(px(7), px(6)))
    };
    let screens = [
        ("stats-title", Screen::Stats),
        ("progress-title", Screen::Achievements),
        ("looks-title", Screen::Looks),
        ("settings-title", Screen::Settings),
        ("action-players", Screen::Players),
        ("sync-title", Screen::Sync),
        ("home-help", Screen::Help),
    ];
    let links = screens
        .map(|(id, screen)| words.opening(screen, ControlStyle::Bare, face(screen.symbol(), id)));
    let quit = control(
        ControlStyle::Bare,
        ControlAction::send(ScreenEvent::CloseAll).and(ActionEvent(Action::Quit)),
        face(Symbol::Quit, "action-quit"),
    );
    wrapping(0.0, links)
        .holding([words.keyed(words.keymap.first_chord(Action::Quit), quit)])
        .style(|node| node.justify_content = JustifyContent::SpaceEvenly)
}
