//! How the series stands: one figure, and a mark for each puzzle.

use bevy::prelude::*;
use chrono::{Days, NaiveDate};
use solitaire_core::{PuzzleOutcome, PuzzleProgress};

use crate::{
    kit::{
        layout::Layout,
        text::Strings,
        theme::{BorderPaint, Colour},
        ui::{AccessRole, Element, column, figure, note, plaque, row, styled},
    },
    plugins::puzzles::{
        exercise::Origin,
        marks,
        series::{OpenSeries, Series},
    },
};

/// The most marks that show.
const MARKS: usize = 10;
/// How many days of daily puzzles show.
const DAYS: u64 = 7;
/// The lowest panel whose parts have their labels above them.
const WITH_TWO_LINES: f32 = 80.0;

pub fn panel(
    open: &OpenSeries,
    progress: &PuzzleProgress,
    today: NaiveDate,
    layout: &Layout,
    strings: &Strings,
) -> Element {
    let (is_high, width) =
        (layout.replay_controls_height() >= WITH_TWO_LINES, layout.table.width() / layout.ui_scale);
    let is_large = is_high && width >= 760.0;
    let digits = |words: String| figure(words, if is_large { 40.0 } else { 19.0 }, Colour::Text);
    let (label, value) = match open.series {
        Series::Rated => {
            ("rating-yours", row(12.0, rating(open, progress, digits, is_large, strings)))
        }
        Series::Streak => {
            let best = strings.with("puzzle-streak-best", [("count", progress.best_streak.into())]);
            ("puzzle-streak-title", row(12.0, [digits(open.solved().to_string()), note(best)]))
        }
        Series::Daily(day) => ("today-title", digits(strings.day(day))),
        Series::Lesson(lesson) | Series::Practice(lesson) => {
            let stars =
                marks::stars(progress.stars(lesson), if is_large { 40.0 } else { 22.0 }, strings);
            ("course-your-stars", stars)
        }
        Series::Mistakes(_) => {
            ("mistakes-put-right", digits(progress.mistakes_put_right().to_string()))
        }
    };
    let own = column(0.0, is_high.then(|| note(strings.get(label)))).holding([value]);

    let is_open = open.attempt.as_ref().is_none_or(|attempt| attempt.outcome.is_none());
    let (label, outcomes, places): (_, Vec<_>, _) = match open.series {
        Series::Rated => {
            let rated = progress.rated_on(today).iter().filter(|&&it| it != PuzzleOutcome::Unrated);
            ("puzzle-today", rated.copied().map(Some).collect(), MARKS)
        }
        Series::Daily(day) => {
            let days = (u64::from(is_open)..DAYS)
                .rev()
                .filter_map(|ago| day.checked_sub_days(Days::new(ago)));
            ("puzzle-week", days.map(|day| progress.daily(day)).collect(), 0)
        }
        series => {
            ("puzzle-so-far", open.outcomes().map(Some).collect(), series.length().unwrap_or(MARKS))
        }
    };
    let tried = outcomes.iter().flatten().count();
    let solved = outcomes.iter().filter(|&&it| it == Some(PuzzleOutcome::Solved)).count();
    let count = [("count", solved.into()), ("all", tried.into())];
    let count =
        (tried > 0).then(|| styled(strings.with("puzzle-count", count), 13.0, 600, Colour::Gold));
    let labels = row(8.0, [note(strings.get(label)).grow()]).holding(count);
    let size = if is_large {
        30.0
    } else if width >= 500.0 {
        22.0
    } else {
        16.0
    };
    let all = column(if is_large { 10.0 } else { 4.0 }, is_high.then_some(labels))
        .holding([all_marks(&outcomes, is_open, places, size)])
        .with((AccessRole::Phrase, BorderPaint(Colour::Line)))
        .grow()
        .style(|node| (node.border.left, node.padding.left) = (px(1), px(0.6 * size)));
    plaque(row(
        0.6 * size,
        [own.with(AccessRole::Phrase).style(|node| node.flex_shrink = 0.0), all],
    ))
    .style(|node| node.padding = UiRect::horizontal(px(0.7 * size)))
}

/// The rating, with what is at stake or what the puzzle did to it.
fn rating(
    open: &OpenSeries,
    progress: &PuzzleProgress,
    digits: impl Fn(String) -> Element,
    has_words: bool,
    strings: &Strings,
) -> Vec<Element> {
    let points = digits(strings.number(progress.rating.points()));
    let Some((attempt, Origin::Rated(_, rating))) =
        open.attempt.as_ref().map(|it| (it, it.exercise.origin))
    else {
        return vec![points];
    };
    let change = |is_solved: bool, id: Option<&str>| {
        let count =
            attempt.rating.after(rating, is_solved).points().abs_diff(attempt.rating.points());
        let (sign, colour) = if is_solved { ('+', Colour::Good) } else { ('−', Colour::Muted) };
        let change = format!("{sign}{count}");
        let words = id.map_or(change.clone(), |id| strings.with(id, [("change", change.into())]));
        styled(words, if id.is_none() && has_words { 19.0 } else { 13.0 }, 600, colour)
    };
    let beside = match attempt.outcome {
        Some(PuzzleOutcome::Unrated) => {
            has_words.then(|| note(strings.named("outcome", PuzzleOutcome::Unrated)))
        }
        Some(outcome) => Some(change(outcome == PuzzleOutcome::Solved, None)),
        None if has_words => Some(column(
            0.0,
            [change(true, Some("rating-if-solved")), change(false, Some("rating-if-missed"))],
        )),
        None => Some(row(6.0, [change(true, None), change(false, None)])),
    };
    [points].into_iter().chain(beside).collect()
}

/// The latest `outcomes`, the number of the puzzle that `is_open`, and rings up to so many `places`.
fn all_marks(
    outcomes: &[Option<PuzzleOutcome>],
    is_open: bool,
    places: usize,
    size: f32,
) -> Element {
    let ring = |inside: Option<Element>, colour| {
        row(0.0, inside).with(BorderPaint(colour)).centred().style(|node| {
            (node.width, node.height, node.flex_shrink) = (px(size), px(size), 0.0);
            (node.border, node.border_radius) = (UiRect::all(px(2)), BorderRadius::MAX);
        })
    };
    let number =
        (size > 20.0).then(|| figure((outcomes.len() + 1).to_string(), 12.0, Colour::Gold));
    let mut all = Vec::from_iter(outcomes.iter().map(|outcome| {
        outcome.map_or_else(|| ring(None, Colour::Line), |it| marks::of_outcome(it, size))
    }));
    all.extend(is_open.then(|| ring(number, Colour::Gold)));
    all.drain(..all.len().saturating_sub(MARKS));
    all.resize_with(places.max(all.len()), || ring(None, Colour::Line));
    row(0.25 * size, all).with(AccessRole::Decoration)
}
