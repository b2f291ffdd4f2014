//! The plots of the statistics.

use bevy::prelude::*;
use bevy_egui::egui;
use egui_plot::{Bar, BarChart, Line, Plot, PlotBounds, Points};
use solitaire_data::{Figures, RatePoint, ReviewTotals};

use super::screen::StatsScreen;
use crate::{
    common::game_words::joined,
    contract::{ReviewTotalsResource, StatsResource},
    kit::{
        plots::{Plotter, marks, round_step},
        text::{Strings, clock},
        theme::{Colour, Theme},
        ui::{AccessLabel, AccessRole, Element, caption, column, grid, inset},
    },
};

/// How many games the win rate is taken over, where the points are finer than that.
const RATE_WINDOW: u32 = 20;
/// How many games the line of accuracy is the mean of.
const ACCURACY_WINDOW: usize = 10;

#[derive(Component, Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Chart {
    WinRate,
    WinTimes,
    Accuracy,
}

pub fn frames(figures: &Figures, strings: &Strings) -> Element {
    let frame = |chart: Chart, in_words| frame(chart, strings.named("plot", chart), in_words);
    grid(
        280.0,
        8.0,
        [
            frame(Chart::WinRate, rates_in_words(figures, strings)),
            frame(Chart::WinTimes, times_in_words(figures, strings)),
        ],
    )
}

pub fn accuracy_frame(totals: &ReviewTotals, strings: &Strings) -> Element {
    let usual = totals
        .usual_accuracy()
        .map(|it| strings.with("review-usually", [("share", strings.percent(it).into())]));
    let latest = totals.accuracies.iter().rev().take(ACCURACY_WINDOW).rev();
    let latest = Vec::from_iter(latest.map(|game| strings.percent(game.accuracy)));
    frame(
        Chart::Accuracy,
        joined([Some(strings.named("plot", Chart::Accuracy)), usual]),
        vec![latest.join(", ")],
    )
}

/// The room for a plot. `in_words` is what it shows, for those who cannot see it.
fn frame(chart: Chart, name: String, in_words: Vec<String>) -> Element {
    let room = Element::new((Node { min_height: px(130), flex_grow: 1.0, ..default() }, chart));
    inset(column(8.0, [caption(&name), room]))
        .with((AccessRole::Picture, AccessLabel { name, description: Some(in_words.join(" ")) }))
}

fn rates_in_words(figures: &Figures, strings: &Strings) -> Vec<String> {
    let rates = rolling_rates(&figures.win_rates);
    let latest_first = rates.iter().rev().step_by(rates.len().div_ceil(5).max(1));
    let sentence = |&[played, rate]: &[f64; 2]| {
        strings.with("plot-rate-at", [("count", played.into()), ("rate", rate.round().into())])
    };
    latest_first.rev().map(sentence).collect()
}

fn times_in_words(figures: &Figures, strings: &Strings) -> Vec<String> {
    let steps = (0..).zip(figures.win_times).filter(|&(_, wins)| wins > 0);
    let sentence = |(step, wins): (u64, u32)| {
        let from = clock(step * Figures::TIME_STEP).into();
        let is_last = step + 1 == figures.win_times.len() as u64;
        let id = if is_last { "plot-wins-beyond" } else { "plot-wins-from" };
        strings.with(id, [("count", wins.into()), ("time", from)])
    };
    steps.map(sentence).collect()
}

pub fn draw(
    mut plotter: Plotter,
    charts: Query<(Entity, &Chart)>,
    stats: Res<StatsResource>,
    reviewed: Res<ReviewTotalsResource>,
    screen: Res<StatsScreen>,
    strings: Res<Strings>,
) -> Result {
    let (theme, scale) = (plotter.theme(), plotter.scale());
    for (room, chart) in &charts {
        let (plot, mut ui) = plotter.over(room)?;
        let figures = stats.figures(screen.filter);
        match chart {
            Chart::WinRate => {
                let rates = rolling_rates(&figures.win_rates);
                let last = Vec::from_iter(rates.last().copied());
                percentages(plot, &mut ui, [rates, last], theme, scale, &strings);
            }
            Chart::Accuracy => {
                let totals =
                    reviewed.0.as_deref().filter(|totals| totals.filter == Some(screen.filter));
                percentages(
                    plot,
                    &mut ui,
                    totals.map(accuracies).unwrap_or_default(),
                    theme,
                    scale,
                    &strings,
                );
            }
            Chart::WinTimes => win_times(plot, &mut ui, figures, theme),
        }
    }
    Ok(())
}

/// The games played so far, and the share of the latest that were won, at each point.
fn rolling_rates(points: &[RatePoint]) -> Vec<[f64; 2]> {
    let rate_after = |count: usize| {
        let (mut games, mut wins) = (0, 0);
        for point in points[..count].iter().rev() {
            if games < RATE_WINDOW {
                (games, wins) = (games + point.games, wins + point.wins);
            }
        }
        let played: f64 = points[..count].iter().map(|point| f64::from(point.games)).sum();
        [played, 100.0 * f64::from(wins) / f64::from(games.max(1))]
    };
    (1..=points.len()).map(rate_after).collect()
}

/// The mean accuracy of the latest games at each game, and then each game's own.
fn accuracies(totals: &ReviewTotals) -> [Vec<[f64; 2]>; 2] {
    let own = Vec::from_iter(totals.accuracies.iter().map(|game| f64::from(game.accuracy)));
    let mean = |count: usize| {
        let latest = &own[count.saturating_sub(ACCURACY_WINDOW)..count];
        [count as f64, latest.iter().sum::<f64>() / latest.len() as f64]
    };
    [
        (1..=own.len()).map(mean).collect(),
        (1..=own.len()).map(|count| [count as f64, own[count - 1]]).collect(),
    ]
}

/// A `line` and some `dots`, in percent over a number of games.
fn percentages(
    plot: Plot,
    ui: &mut egui::Ui,
    [line, dots]: [Vec<[f64; 2]>; 2],
    theme: Theme,
    scale: f32,
    strings: &Strings,
) {
    let played = line.last().map_or(1.0, |last| last[0]);
    let gold = theme.egui(Colour::Gold);
    plot.x_grid_spacer(marks(round_step(played / 4.0)))
        .y_grid_spacer(marks(50.0))
        .x_axis_formatter(|mark, _| strings.number(mark.value as i64))
        .y_axis_formatter(|mark, _| strings.percent(mark.value))
        .show(ui, |plot| {
            plot.set_plot_bounds(PlotBounds::from_min_max([0.0, -8.0], [played * 1.08, 110.0]));
            let radius = if dots.len() > 1 { 2.0 } else { 3.5 };
            plot.line(Line::new("", line).color(gold).width(2.0 * scale).fill(0.0));
            plot.points(Points::new("", dots).color(gold).radius(radius * scale));
        });
}

fn win_times(plot: Plot, ui: &mut egui::Ui, figures: &Figures, theme: Theme) {
    let step = Figures::TIME_STEP as f64;
    let most = f64::from(figures.win_times.into_iter().max().unwrap_or(0).max(2));
    let bars = (0..).zip(figures.win_times).filter(|&(_, wins)| wins > 0).map(|(index, wins)| {
        let bar = Bar::new((f64::from(index) + 0.5) * step, wins.into()).width(step * 0.8);
        bar.fill(theme.egui(Colour::Good)).stroke(egui::Stroke::NONE)
    });
    let longest = step * figures.win_times.len() as f64;
    plot.x_grid_spacer(marks(240.0))
        .y_grid_spacer(marks(round_step(most / 3.0)))
        .x_axis_formatter(|mark, _| clock(mark.value as u64))
        .show(ui, |plot| {
            plot.set_plot_bounds(PlotBounds::from_min_max(
                [-step, -0.08 * most],
                [longest, 1.1 * most],
            ));
            plot.bar_chart(BarChart::new("", bars.collect()));
        });
}
