//! The game's side of the data folder: what goes in, and the news that comes out.

mod notices;

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use solitaire_data::{Game, Summary, Update as News};

use crate::{contract::*, kit::text::Strings};

/// How much of the clock a crash can lose.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(3);
/// How long closing waits for the disk.
const CLOSING_TIME: Duration = Duration::from_secs(5);

/// Saves the table, finished games and settings, and publishes what is folded from them.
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
            .init_resource::<EarnedResource>()
            .add_observer(change_settings)
            .add_observer(|ended: On<GameEndedEvent>, launch: Res<Launch>| {
                launch.store.game_ended(&ended.0)
            })
            .add_observer(|_: On<ResetStatsRequestEvent>, launch: Res<Launch>| {
                launch.store.reset_statistics()
            })
            .add_systems(Update, take_news.in_set(Frame::Poll))
            .add_systems(Last, (save_table.in_set(Ending::Saving), flush.in_set(Ending::Farewell)));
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
    mut earned: ResMut<EarnedResource>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    for news in launch.store.poll() {
        match news {
            News::Summary(summary) => stats.0 = summary,
            News::Earned(rewards) => earned.0 = Some(rewards),
            News::Settings(changed) => settings.0 = changed,
            News::Unlocked(achievement) => commands.trigger(AchievementUnlockedEvent(achievement)),
            News::WonElsewhere(_) => {
                commands.trigger(Tone::News.toast(strings.get("won-elsewhere")))
            }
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

/// Saves whenever the game differs from the one last saved by more than a running clock's ticks.
fn save_table(
    table: Res<GameStateResource>,
    launch: Res<Launch>,
    mut exits: MessageReader<AppExit>,
    mut saved: Local<Option<(Game, Duration)>>,
) {
    let game = table.game();
    let ticking = table.clock_runs() && exits.read().count() == 0;
    let slack = if ticking { CLOCK_SAVED_EVERY } else { Duration::ZERO };
    let up_to_date = saved.as_mut().is_some_and(|(saved, at)| {
        saved.elapsed = game.elapsed;
        saved == game && game.elapsed.abs_diff(*at) <= slack
    });
    if !up_to_date {
        launch.store.save_table(table.to_saved());
        *saved = Some((game.clone(), game.elapsed));
    }
}

fn flush(launch: Res<Launch>) {
    if !launch.store.flush(CLOSING_TIME) {
        warn!("the last changes could not be saved");
    }
}
