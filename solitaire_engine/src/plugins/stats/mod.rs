//! The statistics screen.

mod history;
mod plots;
mod recent;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use solitaire_core::{ModeKind, Scoring};
use solitaire_data::{Figures, Filter};

use crate::{
    contract::*,
    kit::{
        text::{Strings, clock},
        ui::*,
    },
};

/// The least width of a figure's tile.
const TILE_WIDTH: f32 = 160.0;

/// Offers the statistics, and the question before they are reset.
#[derive(Default)]
pub struct StatsPlugin;

impl Plugin for StatsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Showing>()
            .add_screen(Screen::Stats, page)
            .add_screen(Screen::ResetStats, ask_before_reset)
            .add_observer(|new: On<Show>, mut showing: ResMut<Showing>| showing.0 = new.0)
            .add_observer(|load: On<recent::Load>, launch: Res<Launch>| {
                launch.store.load_replay(load.0)
            })
            .add_plugins(history::plugin)
            .add_systems(EguiPrimaryContextPass, plots::draw.in_set(AfterLayout));
    }
}

/// Marks the figures on the statistics screen.
#[derive(Component)]
pub struct StatsScreen;

/// Which games the screen is about.
#[derive(Resource, Default)]
struct Showing(Filter);

#[derive(Event, Clone)]
struct Show(Filter);

fn page(
    stats: Res<StatsResource>,
    loading: Res<HistoryLoadingResource>,
    showing: Res<Showing>,
    words: Words,
) -> Page {
    let (title, width) = (words.get("stats-title"), 780.0);
    if let Some(percent) = loading.0 {
        return Page { title, width, body: vec![history_loading(percent, &words)], footer: vec![] };
    }
    let figures = stats.figures(showing.0);
    // Only classic games are played for Vegas stakes, so the other modes show their own record.
    let record = match showing.0.mode {
        Some(ModeKind::TimeAttack) => Some(("stats-best-run", stats.modes.best_run().into())),
        Some(ModeKind::Daily) => Some(("stats-best-days", stats.modes.best_daily_streak() as i128)),
        Some(ModeKind::Challenge) => Some(("stats-rung", stats.modes.current_rung().get().into())),
        Some(ModeKind::Zen) => None,
        _ => Some(("stats-vegas", i128::from(figures.vegas_balance))),
    };
    let tiles = tiles(figures, record, &words).with(StatsScreen);
    let mut body = vec![filters(showing.0, &words), tiles];
    if figures.recent.is_empty() {
        body.push(note(words.get("stats-empty")));
    } else {
        body.extend([
            plots::frames(figures, &words),
            section(&words.get("stats-recent"), [recent::list(&figures.recent, &words)]),
        ]);
    }
    let reset = Act::send(ScreenEvent::Open(Screen::ResetStats));
    let reset = button(Look::Danger, words.get("stats-reset"), reset);
    let history = Act::send(history::TurnTo(0)).and(ScreenEvent::Open(Screen::History));
    let history = button(Look::Plain, words.get("stats-history"), history);
    body.push(wrapping(8.0, [history]).holding((stats.stats().games_played > 0).then_some(reset)));
    Page { title, width, body, footer: vec![] }
}

fn filters(filter: Filter, strings: &Strings) -> Element {
    let draws = [DrawMode::One, DrawMode::Three];
    let draws = draws.map(|draw| (Some(draw), strings.get(&format!("draw-{}", draw.count()))));
    let scorings = [Scoring::Standard, Scoring::Vegas, Scoring::None];
    let scorings = scorings.map(|scoring| (Some(scoring), strings.named("scoring", scoring)));
    let draws = [(None, strings.get("stats-any-draw"))].into_iter().chain(draws);
    let scorings = [(None, strings.get("stats-any-scoring"))].into_iter().chain(scorings);
    let show = |filter| Act::send(Show(filter));
    let unaided = switch(filter.unaided, |unaided| show(Filter { unaided, ..filter }));
    let label = strings.get("stats-unaided");
    let modes = ModeKind::RECORDED.map(|mode| (Some(mode), strings.named("mode", mode)));
    let modes = [(None, strings.get("stats-any-mode"))].into_iter().chain(modes);
    wrapping(
        10.0,
        [
            choice(filter.mode, modes, |mode| show(Filter { mode, ..filter }))
                .with(Spoken::name(strings.get("modes-title"))),
            choice(filter.draw, draws, |draw| show(Filter { draw, ..filter }))
                .with(Spoken::name(strings.get("rule-draw"))),
            choice(filter.scoring, scorings, |scoring| show(Filter { scoring, ..filter }))
                .with(Spoken::name(strings.get("rule-scoring"))),
            row(8.0, [unaided.with(Spoken::name(&label)), text(label).with(Meaning::Decoration)]),
        ],
    )
}

fn tiles(figures: &Figures, record: Option<(&str, i128)>, strings: &Strings) -> Element {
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
    let tiles =
        tiles.into_iter().chain(record.map(|(id, value)| (id, Some(strings.number(value)))));
    let or_none = |value: Option<String>| value.unwrap_or_else(|| strings.get("stats-none"));
    grid(
        TILE_WIDTH,
        8.0,
        tiles.map(|(id, value)| narrow_tile(&strings.get(id), or_none(value), TILE_WIDTH)),
    )
}

fn ask_before_reset(words: Words) -> Page {
    let back = || Act::send(ScreenEvent::Back);
    let footer = vec![
        button(Look::Plain, words.get("reset-keep"), back()),
        button(Look::Danger, words.get("reset-confirm"), back().and(ResetStatsRequestEvent)),
    ];
    Page {
        title: words.get("reset-title"),
        width: 440.0,
        body: vec![text(words.get("reset-warning"))],
        footer,
    }
}
