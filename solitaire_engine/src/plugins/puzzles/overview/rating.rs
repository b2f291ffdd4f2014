//! The player's rating, with its curve.

use bevy::prelude::*;
use chrono::{Days, NaiveDate};
use egui_plot::{Line, PlotBounds, Points};
use solitaire_core::PuzzleProgress;

use crate::{
    contract::{ClockResource, StatsResource},
    kit::{
        art::{Picture, Subject, Symbol},
        plots::{Plotter, marks, round_step},
        text::Strings,
        theme::Colour,
        ui::{
            AccessRole, ControlStyle, Element, button, column, figure, note, picture_of_width,
            plaque, row, strong, styled, symbol, wrapping,
        },
    },
    plugins::puzzles::{controls::start, mistakes::Played, series::Series},
};

/// How many days the curve reaches back.
const DAYS: u64 = 180;

/// The room for the curve.
#[derive(Component, Clone, Copy)]
pub struct Curve;

pub fn panel(played: &Played, is_roomy: bool, is_gold: bool, strings: &Strings) -> Element {
    let (progress, today) = (&played.stats.puzzles, played.clock.today());
    let points = progress.rating.points();
    let change = i32::from(points)
        - i32::from(progress.rating_before(today.checked_sub_days(Days::new(30)).unwrap_or(today)));
    let (icon, id, colour) = match change > 0 {
        true => (Symbol::Rising, "rating-up", Colour::Good),
        false => (Symbol::Falling, "rating-down", Colour::Muted),
    };
    let change = (change != 0).then(|| {
        let words = styled(strings.with(id, [("count", change.abs().into())]), 13.0, 600, colour);
        row(5.0, [symbol(icon, 18.0, colour), words])
    });
    let points = figure(strings.number(points), if is_roomy { 40.0 } else { 26.0 }, Colour::Text);
    let figures = wrapping(12.0, [points]).holding(change).style(|node| node.row_gap = px(0));
    let head = column(0.0, [strong(strings.get("rating-yours"), Colour::Text), figures]);
    let middle = match progress.ratings.is_empty() {
        true => {
            row(14.0, is_roomy.then(|| picture_of_width(Picture::Niche(Subject::Puzzles), 84.0)))
                .holding([note(strings.get("rating-about")).grow()])
        }
        false => {
            Element::new(Curve).style(|node| node.min_height = px(if is_roomy { 96 } else { 56 }))
        }
    };
    let look = if is_gold { ControlStyle::Primary } else { ControlStyle::Plain };
    let button = button(look, Symbol::Play, strings.get("rated-title"), start(Series::Rated))
        .style(|node| {
            (node.min_height, node.padding) =
                (px(if is_roomy { 44 } else { 36 }), UiRect::all(px(4)))
        });
    let parts = [head.with(AccessRole::Phrase), middle.style(|node| node.flex_grow = 1.0), button];
    plaque(column(6.0, parts))
        .style(|node| node.padding = UiRect::all(px(if is_roomy { 16 } else { 8 })))
}

/// The first day of the curve, and the rating at the start of it and the end of each that followed.
fn curve(progress: &PuzzleProgress, today: NaiveDate) -> (NaiveDate, Vec<[f64; 2]>) {
    let days = progress.ratings.range(today.checked_sub_days(Days::new(DAYS)).unwrap_or(today)..);
    let first = days.clone().next().map_or(today, |(&day, _)| day);
    let point =
        |day: NaiveDate, rating: u16| [(day - first).num_days() as f64 + 1.0, rating.into()];
    let mut points = vec![[0.0, progress.rating_before(first).into()]];
    points.extend(days.map(|(&day, &rating)| point(day, rating)));
    (first, points)
}

pub fn draw(
    room: Single<Entity, With<Curve>>,
    mut plotter: Plotter,
    stats: Res<StatsResource>,
    clock: Res<ClockResource>,
    strings: Res<Strings>,
) -> Result {
    let (first, points) = curve(&stats.puzzles, clock.today());
    let last = points.last().copied().unwrap_or_default();
    let ratings = points.iter().map(|point| point[1]);
    let (low, high) =
        ratings.fold((last[1], last[1]), |(low, high), it| (low.min(it), high.max(it)));
    let margin = 0.15 * (high - low) + 40.0;
    let (floor, top) = (low - margin, high + margin);
    let (gold, scale, days) =
        (plotter.theme().egui(Colour::Gold), plotter.scale(), last[0].max(1.0));
    let (plot, mut ui) = plotter.over(*room)?;
    let is_wide = ui.max_rect().width() >= 280.0 * scale;
    let day = |days: f64| first.checked_add_days(Days::new((days as u64).checked_sub(1)?));
    plot.show_axes([is_wide, true])
        .x_grid_spacer(marks((days / 3.5).ceil()))
        .y_grid_spacer(marks(round_step((top - floor) / 4.0)))
        .x_axis_formatter(|mark, _| day(mark.value).map(|it| strings.day(it)).unwrap_or_default())
        .y_axis_formatter(|mark, _| strings.number(mark.value as i64))
        .show(&mut ui, |plot| {
            let bounds = ([-0.08 * days, floor], [1.1 * days, top]);
            plot.set_plot_bounds(PlotBounds::from_min_max(bounds.0, bounds.1));
            plot.line(
                Line::new("", points)
                    .color(gold)
                    .width(2.5 * scale)
                    .fill(floor as f32)
                    .fill_alpha(0.12),
            );
            plot.points(Points::new("", vec![last]).color(gold).radius(4.5 * scale));
        });
    Ok(())
}
