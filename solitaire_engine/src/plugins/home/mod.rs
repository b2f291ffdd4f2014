//! The home screen: the one place where games start and wait.

mod deal_number;
mod games;
mod modes;
mod others;

use bevy::prelude::*;
use solitaire_core::{Level, Variant};

use crate::{
    common::{game_arches::Arches, progress::history_loading, words::Words},
    contract::{
        Action, ActionEvent, ClockResource, GameStateResource, HistoryLoadingResource,
        PlayersResource, Screen, ScreenBehaviour, ScreenEvent, SettingsResource, StatsResource,
    },
    kit::{
        art::Symbol,
        layout::LayoutResource,
        text::Strings,
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, AddScreen, ControlAction, ControlStyle, Element, Page,
            PageStyle, column, control, note, ring, row, strong, styled, symbol, wrapping,
        },
    },
};

/// The height of all that the screen has besides the arches' pictures.
const OTHER_HEIGHT: f32 = 500.0;
/// The narrowest interface whose bar puts the player's level into words.
const WITH_LEVEL: f32 = 780.0;

/// Offers the home screen, and the small screens that it leads to.
#[derive(Default)]
pub struct HomePlugin;

impl Plugin for HomePlugin {
    fn build(&self, app: &mut App) {
        app.add_screen(Screen::Home, ScreenBehaviour::PAUSING, page).add_plugins((
            deal_number::plugin,
            games::plugin,
            others::plugin,
        ));
    }
}

fn page(
    table: Res<GameStateResource>,
    stats: Res<StatsResource>,
    loading: Res<HistoryLoadingResource>,
    settings: Res<SettingsResource>,
    players: Res<PlayersResource>,
    layout: Res<LayoutResource>,
    wall_clock: Res<ClockResource>,
    words: Words,
) -> Page {
    let (session, arches) = (table.session(), Arches::fitting(&layout, OTHER_HEIGHT));
    let (known, own_games) =
        (loading.0.is_none().then_some(&*stats.0), stats.own_games.games.len());
    let games = Variant::HEADLINERS.map(|it| games::arch(it, arches, &table, &settings, &words));
    let library =
        arches.has_two_rows().then(|| others::library_arch(arches.each, own_games, &words));
    let parts = [
        Some(arches.lay_out(games.into_iter().chain(library))),
        others::strip(session, &stats, (!arches.has_two_rows()).then_some(own_games), &words),
        Some(modes::tiles(session, known, wall_clock.today(), arches, &words)),
        Some(links(if arches.is_roomy() { 16.0 } else { 7.0 }, &words)),
        loading.0.map(|progress| history_loading(progress, &words)),
    ];
    let player = players.current.as_ref().map(|player| words.player(player));
    let has_words = layout.interface_width() >= WITH_LEVEL;
    let level = known.map(|stats| level(stats.progress.level, player, has_words, &words));
    Page {
        style: PageStyle::Home {
            tools: level.into_iter().collect(),
            is_back_gold: games::resumes_another_mode(session),
        },
        title: words.get("home-name"),
        width: arches.width(),
        body: vec![column(arches.gap, parts.into_iter().flatten())],
        footer: vec![],
    }
}

/// The player's level in a ring that shows the way to the next.
fn level(level: Level, player: Option<String>, has_words: bool, strings: &Strings) -> Element {
    let about = format!("{} · {}", strings.level(level.number), strings.level_xp(level));
    let name = player.map(|name| strong(name.chars().take(20).collect::<String>(), Colour::Text));
    let lines = name.into_iter().chain([note(&about)]).map(|it| it.with(TextLayout::no_wrap()));
    let lines = column(0.0, lines).style(|node| node.align_items = AlignItems::End);
    let number = styled(level.number.to_string(), 14.0, 650, Colour::Text);
    let ring = ring(level.earned as f32 / level.needed as f32, 36.0, Colour::Gold, number);
    row(10.0, has_words.then_some(lines))
        .holding([ring])
        .with((AccessRole::Phrase, AccessLabel::name(about)))
        .style(|node| node.margin.right = px(4))
}

fn links(margin: f32, words: &Words) -> Element {
    let face = |icon, id| {
        row(7.0, [symbol(icon, 20.0, Colour::Gold), styled(words.get(id), 14.0, 500, Colour::Text)])
            .style(|node| node.padding = UiRect::axes(px(margin), px(6)))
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
        .holding([words.with_key_of(Action::Quit, quit)])
        .style(|node| node.justify_content = JustifyContent::Center)
}
