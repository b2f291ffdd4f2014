//! The daily deals: the calendar, the chosen day's games, and the trophies.

mod calendar;
mod dates;
mod day;
mod trophies;

use std::time::Duration;

use bevy::prelude::*;
use chrono::{NaiveDate, Timelike};

use self::dates::Select;
use crate::{
    common::{progress::history_loading, words::Words},
    contract::{
        ClockResource, Frame, GameStateResource, HistoryLoadingResource, PlayersResource, Screen,
        ScreenBehaviour, ScreenStack, StatsResource, SyncStatusResource, Waker,
    },
    kit::{
        layout::LayoutResource,
        ui::{AddScreen, Page, PageStyle, column, wrapping},
    },
};

/// The narrowest interface that has room for the month's trophy beside its bar.
const WITH_CUP: f32 = 1000.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Selected>()
        .add_screen(Screen::Calendar, ScreenBehaviour::PAUSING, page)
        .add_observer(|pick: On<Select>, mut selected: ResMut<Selected>| selected.0 = Some(pick.0))
        .add_systems(Update, follow_the_date.in_set(Frame::Poll));
}

/// The day that the player picked, if not today.
#[derive(Resource, Default)]
struct Selected(Option<NaiveDate>);

/// Asks for a frame at midnight, while a screen shows "today".
fn follow_the_date(
    wall_clock: Res<ClockResource>,
    screens: Res<ScreenStack>,
    waker: Res<Waker>,
    mut selected: ResMut<Selected>,
) {
    if !matches!(screens.top(), Some(Screen::Home | Screen::Calendar)) {
        selected.0 = None;
        return;
    }
    let now = wall_clock.now();
    waker.wake_in(Duration::from_secs((24 * 60 * 60 - now.num_seconds_from_midnight()).into()));
}

fn page(
    table: Res<GameStateResource>,
    selected: Res<Selected>,
    stats: Res<StatsResource>,
    loading: Res<HistoryLoadingResource>,
    layout: Res<LayoutResource>,
    wall_clock: Res<ClockResource>,
    sync: Option<Res<SyncStatusResource>>,
    players: Res<PlayersResource>,
    words: Words,
) -> Page {
    let (today, progress, session) = (wall_clock.today(), &*stats.modes, table.session());
    let day = selected.0.unwrap_or(today).min(today);
    let height = (layout.interface_height() - 305.0).clamp(280.0, 490.0);
    let month = column(
        10.0,
        [
            trophies::month(day, today, layout.interface_width() >= WITH_CUP, progress, &words),
            calendar::sheet_of(day, today, height, progress, session, &words),
        ],
    );
    let beside = column(
        10.0,
        [
            day::sheet_of(
                day,
                today,
                sync.is_some_and(|it| it.signed_in || players.all.len() > 1),
                progress,
                &table,
                &words,
            ),
            trophies::cabinet(progress, &words),
        ],
    );
    // In a narrow window the day's games come first, as they are what most players want.
    let both = wrapping(
        12.0,
        [beside.at_least(350.0), month.at_least(370.0).style(|node| node.flex_grow = 4.0)],
    )
    .style(|node| {
        (node.flex_direction, node.align_items, node.row_gap) =
            (FlexDirection::RowReverse, AlignItems::Start, px(12));
    });
    let body = loading
        .0
        .map(|progress| history_loading(progress, &words))
        .into_iter()
        .chain([both])
        .collect();
    Page {
        style: PageStyle::Full(vec![]),
        title: words.get("calendar-title"),
        width: 1176.0,
        body,
        footer: vec![],
    }
}
