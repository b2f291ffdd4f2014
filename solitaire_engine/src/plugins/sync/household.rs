//! The daily results of the players on this computer who have chosen to share them.

use bevy::prelude::*;
use chrono::NaiveDate;
use solitaire_data::{History, ThreadJob, household, sync::DailyTableRow};

use crate::{
    contract::{
        ClockResource, Frame, HistoryLoadingResource, PlayersResource, Screen, ScreenStack,
        SettingsResource, StatsResource, ThreadsResource, Waker,
    },
    kit::{background::BackgroundWork, text::Strings},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<HouseholdRows>().add_systems(Update, follow.in_set(Frame::React));
}

/// The current player's records.
#[derive(Resource)]
pub struct PlayerHistory(pub History);

/// The results of the day that the daily table is about.
#[derive(Resource, Default)]
pub struct HouseholdRows {
    pub date: NaiveDate,
    pub rows: Vec<DailyTableRow>,
}

#[derive(Default)]
struct Work {
    /// What the last run was for: whether the player takes part, how many daily wins they have, and
    /// the date that shows.
    done_for: Option<(bool, usize, Option<NaiveDate>)>,
    running: Option<BackgroundWork<Vec<DailyTableRow>>>,
}

/// Publishes this player's wins whenever they change, and then reads everyone's if they show.
fn follow(
    mut work: Local<Work>,
    mut shown: ResMut<HouseholdRows>,
    history: Res<PlayerHistory>,
    players: Res<PlayersResource>,
    settings: Res<SettingsResource>,
    (stats, loading): (Res<StatsResource>, Res<HistoryLoadingResource>),
    screens: Res<ScreenStack>,
    wall_clock: Res<ClockResource>,
    strings: Res<Strings>,
    (threads, waker): (Res<ThreadsResource>, Res<Waker>),
) {
    if history.is_changed() {
        *work = Work::default();
    }
    if let Some(rows) = work.running.as_mut().and_then(BackgroundWork::latest) {
        (shown.rows, work.running) = (rows, None);
    }
    if players.all.len() < 2 || loading.0.is_some() || work.running.is_some() {
        return;
    }
    let takes_part = settings.household_table;
    let date = (takes_part && screens.contains(Screen::DailyTable)).then_some(shown.date);
    let wins = if takes_part { stats.modes.daily_wins() } else { 0 };
    let wanted = Some((takes_part, wins, date));
    if work.done_for == wanted {
        return;
    }
    work.done_for = wanted;
    let (history, today) = (history.0.clone(), wall_clock.today());
    let members = players.all.iter().map(|player| {
        (strings.player(player), Some(player) == players.current.as_ref(), player.folder.clone())
    });
    let members: Vec<_> = members.collect();
    let run = move |report: &dyn Fn(_), _: &dyn Fn() -> bool| {
        if let Err(error) = household::publish(&history, takes_part, today) {
            warn!("the daily wins could not be shared: {error}");
        }
        let rows = members.into_iter().flat_map(|(name, own, folder)| {
            let results = date.map(|date| household::results(&folder, date)).unwrap_or_default();
            results.into_iter().map(move |result| DailyTableRow { name: name.clone(), own, result })
        });
        report(rows.collect());
    };
    work.running = Some(BackgroundWork::start(ThreadJob::Players, &threads, waker.clone(), run));
}
