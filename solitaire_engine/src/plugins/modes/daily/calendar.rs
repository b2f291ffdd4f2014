//! A month of days, each with its crown and a pip for each game won.

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};
use solitaire_core::{
    Variant,
    session::{ModeChoice, Session},
};
use solitaire_data::ModeProgress;

use super::dates::{Select, month_name};
use crate::{
    common::game_words::joined,
    kit::{
        art::{Metal, Picture, Symbol},
        text::Strings,
        theme::{BorderPaint, Colour, Surface},
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, Focusable, caption,
            clickable, column, grid, heading, note, picture_of_width, pip, row, sheet, step_button,
            styled, symbol, wrapping,
        },
    },
};

const GAP: f32 = 4.0;
/// The lowest day that has room for a word.
const WITH_WORD: f32 = 76.0;
/// What each crown is for.
const CROWN_NAMES: [&str; 4] = ["crown-one", "crown-two", "crown-three", "crown-all"];

/// The month of `selected`, in weeks from Monday, as the deals get harder through the week.
pub fn sheet_of(
    selected: NaiveDate,
    today: NaiveDate,
    height: f32,
    progress: &ModeProgress,
    session: &Session,
    strings: &Strings,
) -> Element {
    let select = move |date: Option<NaiveDate>| {
        ControlAction::send(Select(date.unwrap_or(selected).min(today)))
    };
    let turn = |icon, id, date: Option<NaiveDate>| {
        let has_deals = date.and_then(|date| date.with_day(1)).is_some_and(|first| first <= today);
        step_button(icon, strings.get(id), false, has_deals.then(|| select(date)))
    };
    let header = row(
        6.0,
        [
            heading(month_name(selected, strings)).grow(),
            turn(Symbol::StepBack, "calendar-earlier", selected.checked_sub_months(Months::new(1))),
            turn(
                Symbol::StepForward,
                "calendar-later",
                selected.checked_add_months(Months::new(1)),
            ),
        ],
    );

    let first = selected.with_day(1).unwrap_or(selected);
    let weekdays = (1..=7).map(|day| {
        row(0.0, [caption(&strings.with("weekday", [("day", day.into())]))])
            .centred()
            .with(AccessRole::Decoration)
    });
    // Every month is as tall as the next, so that nothing moves from under the pointer.
    let weeks =
        (first.weekday().num_days_from_monday() + u32::from(first.num_days_in_month())).div_ceil(7);
    let day_height = (height / weeks as f32).floor() - GAP;
    let blanks = (0..first.weekday().num_days_from_monday()).map(|_| row(0.0, []));
    let days =
        first.iter_days().take(first.num_days_in_month().into()).map(|date| match date > today {
            true => day_to_come(date),
            false => day(date, (selected, today), day_height, progress, session, strings),
        });
    let stop = Focusable {
        enter: None,
        sideways: Some([select(selected.pred_opt()), select(selected.succ_opt())]),
    };
    let days = grid(0.0, GAP, weekdays.chain(blanks).chain(days))
        .with((stop, AccessRole::Choice, AccessLabel::name(strings.get("calendar-day"))))
        .style(move |node| {
            node.grid_template_columns = RepeatedGridTrack::flex(7, 1.0);
            node.grid_template_rows =
                vec![GridTrack::auto(), RepeatedGridTrack::px(weeks as u16, day_height)];
            (node.border_radius, node.column_gap) = (BorderRadius::all(px(8)), percent(1.5));
        });
    let legend = Metal::CROWNS.into_iter().zip(CROWN_NAMES).map(|(metal, id)| {
        row(5.0, [picture_of_width(Picture::Crown(metal), 20.0), note(strings.get(id))])
    });
    sheet(column(4.0, [header, days, wrapping(14.0, legend).with(AccessRole::Decoration)]))
        .style(|node| node.padding = UiRect::axes(px(12), px(10)))
}

/// Gives a day its arched shape.
fn arched(day: Element, height: f32) -> Element {
    day.style(move |node| {
        (node.align_items, node.justify_content) =
            (AlignItems::Center, JustifyContent::SpaceBetween);
        (node.padding, node.min_width) = (UiRect::vertical(px(height / 16.0 - 2.0)), px(0));
        node.border_radius = BorderRadius::px(height / 2.2, height / 2.2, 5.0, 5.0);
    })
}

fn day_to_come(date: NaiveDate) -> Element {
    row(0.0, [styled(date.day().to_string(), 14.0, 400, Colour::Muted)])
        .centred()
        .with(AccessRole::Decoration)
}

fn day(
    date: NaiveDate,
    (selected, today): (NaiveDate, NaiveDate),
    height: f32,
    progress: &ModeProgress,
    session: &Session,
    strings: &Strings,
) -> Element {
    let (wins, is_selected) = (progress.wins_of_day(date), date == selected);
    let is_under_way = Variant::HEADLINERS
        .into_iter()
        .any(|it| session.under_way_in(it, ModeChoice::Daily(date)).is_some());
    let mark = match Metal::of_crown(wins) {
        Some(metal) => picture_of_width(Picture::Crown(metal), (0.95 * height - 26.0).min(44.0)),
        None if is_under_way => symbol(Symbol::Play, 14.0, Colour::Text),
        None if height < WITH_WORD => row(0.0, []),
        None => {
            let word = strings.get(if date == today { "daily-today" } else { "daily-catch-up" });
            styled(word, 12.0, 600, Colour::Gold).with(TextLayout::justify(Justify::Center))
        }
    };
    let dot = if height < WITH_WORD { 8.0 } else { 10.0 };
    let pips = Variant::HEADLINERS.map(|variant| match progress.daily_win(variant, date) {
        Some(_) => pip(variant, dot),
        None => Element::new((
            Node {
                width: px(dot - 3.0),
                height: px(dot - 3.0),
                margin: UiRect::all(px(1.5)),
                border: UiRect::all(px(1)),
                border_radius: BorderRadius::MAX,
                ..default()
            },
            BorderPaint(Colour::Disabled),
        )),
    });
    let face = column(
        0.0,
        [styled(date.day().to_string(), 13.0, 600, Colour::Text), mark, row(0.0, pips)],
    );
    let result = strings.with("daily-won-of", [("count", wins.into())]);
    let name = joined([
        Some(strings.date(date)),
        Some(result),
        is_under_way.then(|| strings.get("result-under-way")),
    ]);
    let (look, edge) = match (is_selected, wins) {
        (true, _) => (ControlStyle::Plaque, Colour::Gold),
        (false, 0) => (ControlStyle::Plain, Colour::Line),
        (false, _) => (ControlStyle::Prize, Colour::Hairline),
    };
    let surface = if is_selected { Surface::Navy } else { Surface::Ivory };
    let day = clickable(look, ControlAction::send(Select(date)), face).with((
        AccessRole::Option(is_selected),
        AccessLabel::name(name),
        BorderPaint(edge),
        surface,
    ));
    arched(day, height)
}
