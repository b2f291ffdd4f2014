//! The game's side of the data folder: what goes in, and the news that comes out.

mod notices;
mod save_elsewhere;
mod trouble;
mod unlocks;

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use solitaire_data::{Summary, Update as News};

use self::{save_elsewhere::SavedElsewhere, unlocks::HeldUnlocks};
use crate::{contract::*, kit::text::Strings};

/// How much of the clock a crash can lose.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(3);
/// How long closing waits for the disk.
const CLOSING_TIME: Duration = Duration::from_secs(5);

/// Saves the session, finished games and settings, and publishes what is folded from them.
#[derive(Default)]
pub struct StoragePlugin;

impl Plugin for StoragePlugin {
    fn build(&self, app: &mut App) {
        let launch = app.world().resource::<Launch>();
        let mut settings = launch.settings.clone();
        settings.rules.draw = launch.draw.unwrap_or(settings.rules.draw);
        launch.store.save_settings(&settings);
        let summary = Arc::new(Summary::empty((launch.clock)().date_naive()));

        app.insert_resource(SettingsResource(settings))
            .insert_resource(StatsResource(summary))
            .insert_resource(HistoryLoadingResource(Some(0)))
            .init_resource::<EarnedResource>()
            .add_plugins((trouble::plugin, save_elsewhere::plugin, unlocks::plugin))
            .add_observer(change_settings)
            .add_observer(|ended: On<GameEndedEvent>, launch: Res<Launch>| {
                launch.store.record(ended.0.clone())
            })
            .add_observer(|_: On<ResetStatsRequestEvent>, launch: Res<Launch>| {
                launch.store.reset_statistics()
            })
            .add_systems(Update, (take_news, trouble::follow).chain().in_set(Frame::Poll))
            .add_systems(
                Last,
                (save_session.in_set(Ending::Saving), flush.in_set(Ending::Farewell)),
            );
    }
}

fn change_settings(
    change: On<ChangeSettingsEvent>,
    mut settings: ResMut<SettingsResource>,
    launch: Res<Launch>,
    mut commands: Commands,
) {
    (change.0)(&mut settings.0);
    launch.store.save_settings(&settings);
    commands.trigger(ScreenEvent::Refresh);
}

fn take_news(
    launch: Res<Launch>,
    mut settings: ResMut<SettingsResource>,
    mut stats: ResMut<StatsResource>,
    mut loading: ResMut<HistoryLoadingResource>,
    mut earned: ResMut<EarnedResource>,
    mut unlocks: ResMut<HeldUnlocks>,
    mut elsewhere: ResMut<SavedElsewhere>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    for news in launch.store.poll() {
        match news {
            News::Loading(percent) => loading.0 = Some(percent),
            News::Summary(summary) => (stats.0, loading.0) = (summary, None),
            News::Earned(rewards) => earned.0 = Some(rewards),
            News::Settings(changed) => settings.0 = changed,
            News::Unlocked(achievement) => unlocks.achievements.push(achievement),
            News::WonElsewhere(game) => commands.trigger(WonElsewhereEvent(game)),
            News::Recovered(session) => {
                commands.trigger(GamesRecoveredEvent(session));
                commands.trigger(Tone::News.toast(strings.get("notice-recovered")));
            }
            News::SavedElsewhere(answer) => *elsewhere = SavedElsewhere::Done(answer),
            News::Games(page) => commands.trigger(GamePageEvent(page)),
            News::Replay { game: Ok(game), .. } => commands.trigger(ReviewRequestEvent(*game)),
            News::Replay { game: Err(cause), .. } => {
                let cause = [("cause", cause.to_string().into())];
                commands.trigger(Tone::Warning.toast(strings.with("review-unreadable", cause)));
            }
            News::Notice(notice) => commands.trigger(notices::toast(notice, &strings)),
        }
        commands.trigger(ScreenEvent::Refresh);
    }
}

/// Saves after each change, when the clock stops, and every few seconds while it runs.
fn save_session(
    table: Res<GameStateResource>,
    launch: Res<Launch>,
    mut exits: MessageReader<AppExit>,
    mut quits: MessageReader<QuitRequest>,
    mut saved: Local<Option<(u64, Duration)>>,
) {
    let is_closing = exits.read().count() + quits.read().count() > 0;
    let slack = if table.clock_runs() && !is_closing { CLOCK_SAVED_EVERY } else { Duration::ZERO };
    let elapsed = table.game().elapsed;
    let is_up_to_date = saved.is_some_and(|(revision, at)| {
        revision == table.revision() && elapsed.abs_diff(at) <= slack
    });
    if !is_up_to_date {
        launch.store.save_session(table.session().clone());
        *saved = Some((table.revision(), elapsed));
    }
}

fn flush(launch: Res<Launch>) {
    if !launch.store.is_safe_to_quit(CLOSING_TIME) {
        warn!("the last changes could not be saved");
    }
}
