//! The calendar of daily deals.

use std::time::Duration;

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate, Timelike};
use solitaire_core::{
    GameMode, SharedGame, VariantRules, daily_deal, daily_difficulty,
    session::{ModeChoice, Session},
};
use solitaire_data::ModeProgress;

use super::waiting;
use crate::{
    common::{progress::history_loading, words::Words},
    contract::{
        ClockResource, CopyRequestEvent, Frame, GameStateResource, HistoryLoadingResource, Screen,
        ScreenBehaviour, ScreenEvent, ScreenStack, StatsResource, Waker,
    },
    kit::{
        text::{Strings, clock},
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, AddScreen, ControlAction, ControlStyle, Element, Focusable,
            Page, button, caption, clickable, column, grid, note, row, step_button, styled, text,
        },
    },
};

const DAY_HEIGHT: f32 = 36.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Selected>()
        .add_screen(Screen::Calendar, ScreenBehaviour::PAUSING, page)
        .add_observer(|pick: On<Select>, mut selected: ResMut<Selected>| selected.0 = Some(pick.0))
        .add_systems(Update, follow_the_date.in_set(Frame::Poll));
}

/// The day that the player picked, if not today.
#[derive(Resource, Default)]
struct Selected(Option<NaiveDate>);

#[derive(Event, Clone)]
struct Select(NaiveDate);

/// Keeps a screen that shows "today" right at midnight, and after a change of time zone.
fn follow_the_date(
    wall_clock: Res<ClockResource>,
    screens: Res<ScreenStack>,
    waker: Res<Waker>,
    mut selected: ResMut<Selected>,
    mut known: Local<NaiveDate>,
    mut commands: Commands,
) {
    if !matches!(screens.top(), Some(Screen::Modes | Screen::Calendar)) {
        selected.0 = None;
        return;
    }
    let now = wall_clock.now();
    if std::mem::replace(&mut *known, now.date_naive()) != now.date_naive() {
        commands.trigger(ScreenEvent::Refresh);
    }
    waker.wake_in(Duration::from_secs((24 * 60 * 60 - now.num_seconds_from_midnight()).into()));
}

fn page(
    table: Res<GameStateResource>,
    selected: Res<Selected>,
    stats: Res<StatsResource>,
    loading: Res<HistoryLoadingResource>,
    wall_clock: Res<ClockResource>,
    words: Words,
) -> Page {
    let (today, progress) = (wall_clock.today(), &*stats.modes);
    let day = selected.0.unwrap_or(today).min(today);
    let select =
        move |date: Option<NaiveDate>| ControlAction::send(Select(date.unwrap_or(day).min(today)));
    let (play_label, play) = waiting::go_to(ModeChoice::Daily(day), table.session(), &words);

    let turn = |face: &str, id, date: Option<NaiveDate>| {
        let has_deals = date.and_then(|date| date.with_day(1)).is_some_and(|first| first <= today);
        step_button(face.into(), has_deals.then(|| select(date)))
            .with(AccessLabel::name(words.get(id)))
    };
    let month =
        words.with("calendar-month", [("month", day.month().into()), ("year", day.year().into())]);
    let heading = row(
        4.0,
        [
            styled(month, 17.0, 600, Colour::Text).grow(),
            turn("←", "calendar-earlier", day.checked_sub_months(Months::new(1))),
            turn("→", "calendar-later", day.checked_add_months(Months::new(1))),
        ],
    );
    let stop = Focusable {
        enter: Some(play.clone()),
        sideways: Some([select(day.pred_opt()), select(day.succ_opt())]),
    };
    let days = month_grid(day, today, progress, table.session(), &words).with((
        stop,
        AccessRole::Choice,
        AccessLabel::name(words.get("calendar-day")),
    ));

    let win = progress.daily_win(table.game().variant(), day);
    let about = [
        ("date", words.date(day).into()),
        ("difficulty", words.named("difficulty", daily_difficulty(day)).into()),
    ];
    let result = win.map(|win| {
        let id = if win.aided { "daily-result-aided" } else { "daily-result" };
        words.with(
            id,
            [("time", clock(win.seconds).into()), ("score", words.number(win.score).into())],
        )
    });
    let summary = format!(
        "{} {}",
        words.with("calendar-about", about),
        result.clone().unwrap_or_else(|| words.get("daily-open"))
    );
    let streak = progress.daily_streak(today);
    let streaks = words.with(
        "calendar-streak",
        [("count", streak.into()), ("best", progress.best_daily_streak().into())],
    );
    let under_way = table.session().under_way_in(table.game().variant(), ModeChoice::Daily(day));
    let under_way = under_way.map(|game| waiting::progress(game, table.session(), &words));
    // The line is there even when empty, so that the days stay under the pointer.
    let under_way = column(0.0, under_way.map(|line| styled(line, 13.0, 500, Colour::Good)))
        .style(|node| node.min_height = px(18));
    let results = match loading.0 {
        Some(progress) => history_loading(progress, &words),
        None => column(2.0, [text(&summary), note(streaks), under_way]),
    };
    let body = vec![column(6.0, [heading, days]), results];

    let code = SharedGame::deal_line(
        daily_deal(table.game().variant(), day),
        VariantRules::from(table.game().variant()).in_mode(GameMode::Daily { date: day }),
    );
    let line = words.with("daily-share", [("result", summary.into()), ("count", streak.into())]);
    let line = format!("{line} {code}");
    let copy = result.map(|_| {
        button(
            ControlStyle::Plain,
            words.get("daily-copy"),
            ControlAction::send(CopyRequestEvent(Ok(line))),
        )
    });
    let footer =
        copy.into_iter().chain([button(ControlStyle::Primary, play_label, play)]).collect();
    Page { title: words.get("calendar-title"), width: 480.0, body, footer }
}

/// The month of `selected`, in weeks from Monday, as the deals get harder through the week.
fn month_grid(
    selected: NaiveDate,
    today: NaiveDate,
    progress: &ModeProgress,
    session: &Session,
    strings: &Strings,
) -> Element {
    let first = selected.with_day(1).unwrap_or(selected);
    let centred = |cell: Element| cell.style(|node| node.justify_content = JustifyContent::Center);
    let weekdays = (1..=7).map(|day| {
        centred(row(0.0, [caption(&strings.with("weekday", [("day", day.into())]))]))
            .with(AccessRole::Decoration)
    });
    let blanks = (0..first.weekday().num_days_from_monday()).map(|_| row(0.0, []));
    let days = first.iter_days().take(first.num_days_in_month().into()).map(|date| {
        let won = progress.daily_win(session.table().variant(), date).is_some();
        let is_under_way =
            session.under_way_in(session.table().variant(), ModeChoice::Daily(date)).is_some();
        let look = if date == selected {
            ControlStyle::Chosen
        } else if won || is_under_way {
            ControlStyle::Plain
        } else {
            ControlStyle::Bare
        };
        let text_colour = if date > today {
            Colour::Disabled
        } else if won && date != selected {
            Colour::Good
        } else {
            look.text_colour()
        };
        let number = styled(
            date.day().to_string(),
            14.0,
            if date == today { 800 } else { 500 },
            text_colour,
        );
        let marks = [won.then_some("✓"), is_under_way.then_some("▶")].into_iter().flatten();
        let cell = centred(
            row(3.0, [number]).holding(marks.map(|mark| styled(mark, 11.0, 700, text_colour))),
        );
        let cell = cell.style(|node| node.height = px(DAY_HEIGHT));
        if date > today {
            return cell.with(AccessRole::Decoration);
        }
        let name = format!(
            "{}, {}",
            strings.date(date),
            strings.get(match (won, is_under_way) {
                (true, _) => "result-won",
                (false, true) => "result-under-way",
                (false, false) => "result-lost",
            })
        );
        clickable(look, ControlAction::send(Select(date)), cell)
            .with((AccessRole::Option(date == selected), AccessLabel::name(name)))
    });
    grid(0.0, 3.0, weekdays.chain(blanks).chain(days)).style(|node| {
        node.grid_template_columns = RepeatedGridTrack::flex(7, 1.0);
        // Six weeks for every month, so that the arrows stay under the pointer.
        node.grid_template_rows = vec![GridTrack::auto(), RepeatedGridTrack::px(6, DAY_HEIGHT)];
        node.border_radius = BorderRadius::all(px(8));
    })
}
