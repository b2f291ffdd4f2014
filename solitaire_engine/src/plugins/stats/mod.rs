//! The statistics screen.

mod all_games;
mod history;
mod plots;
mod recent;
mod reviews;
mod screen;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use solitaire_core::{GameMode, ModeKind, Rules, Variant};
use solitaire_data::{Figures, Filter};

pub use self::screen::StatsScreen;
use self::screen::TILE_WIDTH;
use crate::{
    common::{
        ending::figure_row,
        game_tabs::game_tabs,
        progress::history_loading_page,
        vegas::{Money, bankroll, has_vegas},
        words::Words,
    },
    contract::{
        AfterLayout, ApplyRequests, Frame, GameMutation, GameStateResource, HistoryLoadingResource,
        ResetStatsRequestEvent, ReviewTotalsResource, Screen, ScreenBehaviour, ScreenBuilding,
        ScreenEvent, StatsResource,
    },
    kit::{
        art::{Picture, Symbol},
        text::{Strings, clock},
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, AddScreen, ControlAction, ControlStyle, Element, Page,
            PageStyle, button, choice, column, figure, grid, large_digits, large_figure,
            narrow_tile, picture_of_width, plaque, row, section, sheet, switch, text, wrapping,
        },
    },
};

/// Offers the statistics, and the question before they are reset.
#[derive(Default)]
pub struct StatsPlugin;

impl Plugin for StatsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<StatsScreen>()
            .add_screen(Screen::Stats, ScreenBehaviour::PAUSING, page)
            .add_screen(Screen::ResetStats, ScreenBehaviour::PAUSING, ask_before_reset)
            .add_observer(|new: On<ChooseFilter>, mut screen: ResMut<StatsScreen>| {
                *screen = StatsScreen { filter: new.0, is_of_all_games: false };
            })
            .add_observer(|all: On<ShowAllGames>, mut screen: ResMut<StatsScreen>| {
                screen.is_of_all_games = all.0
            })
            .add_systems(ApplyRequests, follow_the_game.after(GameMutation).before(ScreenBuilding))
            .add_plugins(history::plugin)
            .add_systems(Update, reviews::request.in_set(Frame::Place))
            .add_systems(EguiPrimaryContextPass, plots::draw.in_set(AfterLayout));
    }
}

#[derive(Event, Clone)]
struct ChooseFilter(Filter);

#[derive(Event, Clone)]
struct ShowAllGames(bool);

/// The statistics open on the game that is being played.
fn follow_the_game(
    table: Res<GameStateResource>,
    mut screen: ResMut<StatsScreen>,
    mut known: Local<Variant>,
) {
    if std::mem::replace(&mut *known, table.game().variant()) != *known {
        screen.filter = Filter::all_of(*known);
    }
}

fn page(
    stats: Res<StatsResource>,
    loading: Res<HistoryLoadingResource>,
    screen: Res<StatsScreen>,
    table: Res<GameStateResource>,
    reviewed: Res<ReviewTotalsResource>,
    words: Words,
) -> Page {
    let (title, width) = (words.get("stats-title"), 980.0);
    if let Some(progress) = loading.0 {
        return history_loading_page(title, width, progress, &words);
    }
    let views = [(false, words.get("stats-by-game")), (true, words.get("stats-together"))];
    let views = choice(screen.is_of_all_games, views, |all| ControlAction::send(ShowAllGames(all)));
    let views = stats.has_games().then(|| views.with(AccessLabel::name(words.get("stats-title"))));
    let style = PageStyle::Full(views.into_iter().collect());
    if screen.is_of_all_games && stats.has_games() {
        let all = stats.all_games();
        let overview = column(12.0, [headline(all, &words), tiles(all, false, None, &words)]);
        let body = vec![plaque(overview), sheet(all_games::list(&stats, show, &words))];
        return Page { style, title, width, body, footer: vec![] };
    }
    let figures = stats.figures(screen.filter);
    // Only classic games are played for Vegas stakes, so the other modes show their own record.
    let has_vegas = has_vegas(screen.filter.variant);
    let count = |id, count: i128| Some((id, words.number(count)));
    let record = match screen.filter.mode {
        Some(ModeKind::TimeAttack) => {
            count("stats-best-run", stats.modes.best_run(screen.filter.variant).into())
        }
        Some(ModeKind::Daily) => count("stats-best-days", stats.modes.best_daily_streak() as i128),
        Some(ModeKind::Challenge) => {
            count("stats-rung", stats.modes.current_rung(screen.filter.variant).get().into())
        }
        Some(ModeKind::Zen) => None,
        _ if !has_vegas => None,
        _ => Some(("stats-vegas", words.money(bankroll(screen.filter, &table, &stats)))),
    };
    let tabs = game_tabs(
        screen.filter.variant,
        stats.played().into_iter().chain([table.game().variant()]),
        |variant| show(Filter::all_of(variant)),
        &words,
    );
    let filters =
        sheet(filters(screen.filter, &words)).style(|node| node.padding = UiRect::all(px(8)));
    let mut body: Vec<Element> =
        [tabs].into_iter().chain(stats.has_games().then_some(filters)).collect();
    if figures.recent.is_empty() && figures.stats.games_played == 0 {
        let coach = picture_of_width(Picture::Coach, 72.0);
        // A first hand of Vegas has a bankroll before it has ended.
        let money = record.filter(|_| Money::of(table.game(), &table, &stats, &words).is_some());
        let money =
            money.map(|(id, sum)| large_figure(words.get(id), large_digits(sum, Colour::Text)));
        body.push(plaque(row(14.0, [coach, text(words.get("stats-empty")).grow()]).holding(money)));
    } else {
        let reviewed = reviewed.0.as_deref().filter(|totals| totals.filter == Some(screen.filter));
        let has_score = Rules::from(screen.filter.variant).has_score(GameMode::default());
        let overview = column(
            12.0,
            [
                headline(figures, &words),
                plots::frames(figures, &words),
                tiles(figures, has_score, record, &words),
            ],
        );
        body.extend([
            plaque(overview),
            plaque(reviews::all(reviewed, figures, screen.filter.variant, &words)),
            sheet(section(&words.get("stats-recent"), [recent::list(&figures.recent, &words)])),
        ]);
    }
    let reset = ControlAction::send(ScreenEvent::Open(Screen::ResetStats));
    let reset = button(ControlStyle::Danger, Symbol::Restart, words.get("stats-reset"), reset);
    let history = ControlAction::send(history::GoToPage(0)).and(ScreenEvent::Open(Screen::History));
    let history =
        button(ControlStyle::Plain, Symbol::Calendar, words.get("stats-history"), history);
    body.push(
        wrapping(8.0, [history])
            .holding(stats.has_games().then(|| words.screen_button("stats-export", Screen::Export)))
            .holding(stats.has_games().then_some(reset)),
    );
    Page { style, title, width, body, footer: vec![] }
}

fn show(filter: Filter) -> ControlAction {
    ControlAction::send(ChooseFilter(filter))
}

fn filters(filter: Filter, strings: &Strings) -> Element {
    let unaided = switch(filter.unaided, |unaided| show(Filter { unaided, ..filter }));
    let label = strings.get("stats-unaided");
    let modes = ModeKind::RECORDED.into_iter().filter(|mode| mode.is_open_to(filter.variant));
    let modes = modes.map(|mode| (Some(mode), strings.named("mode", mode)));
    let modes = [(None, strings.get("stats-any-mode"))].into_iter().chain(modes);
    let modes = choice(filter.mode, modes, |mode| show(Filter { mode, ..filter }))
        .with(AccessLabel::name(strings.get("stats-mode")));
    let game = filter.variant.description();
    let options = Filter::OPTIONS.into_iter().zip(filter.choices);
    let options = options.filter(|&(key, _)| game.has_option(key)).map(|(key, current)| {
        let values = game.offers(key).map(|value| (Some(value), strings.choice(value)));
        let values = [(None, strings.named("stats-any", key))].into_iter().chain(values);
        choice(current, values, |value| show(filter.with(key, value)))
            .with(AccessLabel::name(strings.named("rule", key)))
    });
    let choices = [modes].into_iter().chain(options);
    wrapping(10.0, choices).holding([row(
        8.0,
        [unaided.with(AccessLabel::name(&label)), text(label).with(AccessRole::Decoration)],
    )])
}

/// The three figures that players care for most.
fn headline(figures: &Figures, strings: &Strings) -> Element {
    let stats = &figures.stats;
    let rate = stats.win_rate().map(|rate| strings.percent(rate.round()));
    let figures = [
        ("stats-won", Some(strings.number(stats.games_won))),
        ("stats-rate", rate),
        ("stats-streak", Some(strings.number(stats.win_streak_current))),
    ];
    figure_row(figures.map(|(id, value)| {
        large_figure(
            strings.get(id),
            figure(value.unwrap_or_else(|| strings.get("stats-none")), 48.0, Colour::Gold),
        )
    }))
}

fn tiles(
    figures: &Figures,
    has_score: bool,
    record: Option<(&str, String)>,
    strings: &Strings,
) -> Element {
    let stats = &figures.stats;
    let number = |number: u64| Some(strings.number(number));
    let of_wins = |value: String| (stats.games_won > 0).then_some(value);
    let tiles = [
        ("stats-played", number(stats.games_played)),
        ("stats-lost", number(stats.games_lost)),
        ("stats-best-streak", number(stats.win_streak_best)),
        ("stats-fastest", stats.fastest_win().map(clock)),
        ("stats-average", of_wins(clock(stats.avg_time_seconds))),
        ("stats-time-played", Some(strings.duration(figures.seconds_played))),
    ];
    let scores = [
        ("stats-best-score", stats.fastest_win().map(|_| strings.number(stats.best_single_score))),
        ("stats-total-score", of_wins(strings.number(stats.lifetime_score))),
    ];
    let tiles = tiles
        .into_iter()
        .chain(scores.into_iter().filter(|_| has_score))
        .chain(record.map(|(id, value)| (id, Some(value))));
    let or_none = |value: Option<String>| value.unwrap_or_else(|| strings.get("stats-none"));
    grid(
        TILE_WIDTH,
        8.0,
        tiles.map(|(id, value)| narrow_tile(&strings.get(id), or_none(value), TILE_WIDTH)),
    )
}

fn ask_before_reset(words: Words) -> Page {
    let back = || ControlAction::send(ScreenEvent::Back);
    let footer = vec![
        button(ControlStyle::Primary, Symbol::Check, words.get("reset-keep"), back()),
        button(
            ControlStyle::Danger,
            Symbol::Restart,
            words.get("reset-confirm"),
            back().and(ResetStatsRequestEvent),
        ),
    ];
    Page {
        style: PageStyle::sheet(Symbol::Stats),
        title: words.get("reset-title"),
        width: 440.0,
        body: vec![text(words.get("reset-warning"))],
        footer,
    }
}
