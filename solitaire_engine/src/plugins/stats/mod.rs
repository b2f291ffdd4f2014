//! The statistics screen.

mod history;
mod losses;
mod plots;
mod recent;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use solitaire_core::{DrawMode, ModeKind, Scoring};
use solitaire_data::{Figures, Filter};

use crate::{
    common::{progress::history_loading_page, words::Words},
    contract::{
        AfterLayout, Frame, HistoryLoadingResource, LossCountsResource, ResetStatsRequestEvent,
        Screen, ScreenBehaviour, ScreenEvent, StatsResource,
    },
    kit::{
        text::{Strings, clock},
        ui::{
            AccessLabel, AccessRole, AddScreen, ControlAction, ControlStyle, Element, Page, button,
            choice, grid, narrow_tile, note, row, section, switch, text, wrapping,
        },
    },
};

/// The least width of a figure's tile.
const TILE_WIDTH: f32 = 160.0;

/// Offers the statistics, and the question before they are reset.
#[derive(Default)]
pub struct StatsPlugin;

impl Plugin for StatsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<StatsScreen>()
            .add_screen(
                Screen::Stats,
                ScreenBehaviour { keeps_height: true, ..ScreenBehaviour::PAUSING },
                page,
            )
            .add_screen(Screen::ResetStats, ScreenBehaviour::PAUSING, ask_before_reset)
            .add_observer(|new: On<ChooseFilter>, mut screen: ResMut<StatsScreen>| {
                screen.filter = new.0
            })
            .add_plugins(history::plugin)
            .add_systems(Update, losses::request_counts.in_set(Frame::Place))
            .add_systems(EguiPrimaryContextPass, plots::draw.in_set(AfterLayout));
    }
}

/// The state of the statistics screen, which the list of all games follows too.
#[derive(Resource, Default)]
pub struct StatsScreen {
    /// Which games it is about.
    filter: Filter,
}

#[derive(Event, Clone)]
struct ChooseFilter(Filter);

fn page(
    stats: Res<StatsResource>,
    loading: Res<HistoryLoadingResource>,
    screen: Res<StatsScreen>,
    loss_counts: Res<LossCountsResource>,
    words: Words,
) -> Page {
    let (title, width) = (words.get("stats-title"), 780.0);
    if let Some(progress) = loading.0 {
        return history_loading_page(title, width, progress, &words);
    }
    let figures = stats.figures(screen.filter);
    // Only classic games are played for Vegas stakes, so the other modes show their own record.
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
        _ => Some(("stats-vegas", words.money(figures.vegas_balance))),
    };
    let tiles = tiles(figures, record, &words);
    let mut body = vec![filters(screen.filter, &words), tiles];
    if figures.recent.is_empty() {
        body.push(note(words.get("stats-empty")));
    } else {
        let (lost, counts) = (figures.stats.games_lost, loss_counts.0);
        let counts = counts.filter(|counts| counts.filter == screen.filter);
        body.extend((lost > 0).then(|| losses::tiles(counts, lost, &words)));
        body.extend([
            plots::frames(figures, &words),
            section(&words.get("stats-recent"), [recent::list(&figures.recent, &words)]),
        ]);
    }
    let reset = ControlAction::send(ScreenEvent::Open(Screen::ResetStats));
    let reset = button(ControlStyle::Danger, words.get("stats-reset"), reset);
    let history = ControlAction::send(history::GoToPage(0)).and(ScreenEvent::Open(Screen::History));
    let history = button(ControlStyle::Plain, words.get("stats-history"), history);
    body.push(wrapping(8.0, [history]).holding(stats.has_games().then_some(reset)));
    Page { title, width, body, footer: vec![] }
}

fn filters(filter: Filter, strings: &Strings) -> Element {
    let draws = [DrawMode::One, DrawMode::Three];
    let draws = draws.map(|draw| (Some(draw), strings.named("draw", draw)));
    let scorings = [Scoring::Standard, Scoring::Vegas, Scoring::None];
    let scorings = scorings.map(|scoring| (Some(scoring), strings.named("scoring", scoring)));
    let draws = [(None, strings.get("stats-any-draw"))].into_iter().chain(draws);
    let scorings = [(None, strings.get("stats-any-scoring"))].into_iter().chain(scorings);
    let show = |filter| ControlAction::send(ChooseFilter(filter));
    let unaided = switch(filter.unaided, |unaided| show(Filter { unaided, ..filter }));
    let label = strings.get("stats-unaided");
    let modes = ModeKind::RECORDED.map(|mode| (Some(mode), strings.named("mode", mode)));
    let modes = [(None, strings.get("stats-any-mode"))].into_iter().chain(modes);
    wrapping(
        10.0,
        [
            choice(filter.mode, modes, |mode| show(Filter { mode, ..filter }))
                .with(AccessLabel::name(strings.get("modes-title"))),
            choice(filter.draw, draws, |draw| show(Filter { draw, ..filter }))
                .with(AccessLabel::name(strings.get("rule-draw"))),
            choice(filter.scoring, scorings, |scoring| show(Filter { scoring, ..filter }))
                .with(AccessLabel::name(strings.get("rule-scoring"))),
            row(
                8.0,
                [unaided.with(AccessLabel::name(&label)), text(label).with(AccessRole::Decoration)],
            ),
        ],
    )
}

fn tiles(figures: &Figures, record: Option<(&str, String)>, strings: &Strings) -> Element {
    let stats = &figures.stats;
    let number = |number: u64| Some(strings.number(number));
    let of_wins = |value: String| (stats.games_won > 0).then_some(value);
    let rate = |rate: f32| strings.with("percent", [("number", rate.round().into())]);
    let tiles = [
        ("stats-played", number(stats.games_played)),
        ("stats-won", number(stats.games_won)),
        ("stats-lost", number(stats.games_lost)),
        ("stats-rate", stats.win_rate().map(rate)),
        ("stats-streak", number(stats.win_streak_current)),
        ("stats-best-streak", number(stats.win_streak_best)),
        ("stats-best-score", stats.fastest_win().map(|_| strings.number(stats.best_single_score))),
        ("stats-total-score", of_wins(strings.number(stats.lifetime_score))),
        ("stats-fastest", stats.fastest_win().map(clock)),
        ("stats-average", of_wins(clock(stats.avg_time_seconds))),
        ("stats-time-played", Some(strings.duration(figures.seconds_played))),
    ];
    let tiles = tiles.into_iter().chain(record.map(|(id, value)| (id, Some(value))));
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
        button(ControlStyle::Plain, words.get("reset-keep"), back()),
        button(
            ControlStyle::Danger,
            words.get("reset-confirm"),
            back().and(ResetStatsRequestEvent),
        ),
    ];
    Page {
        title: words.get("reset-title"),
        width: 440.0,
        body: vec![text(words.get("reset-warning"))],
        footer,
    }
}
