//! The game's side of the data folder: what goes in, and the updates that come out.

mod export;
mod folder_form;
mod notices;
mod players;
mod save_elsewhere;
mod trouble;
mod unlocks;

use std::{path::PathBuf, sync::Arc, time::Duration};

use bevy::prelude::*;
use solitaire_data::{ExportedGames, Players, Settings, Store, Summary, Update as StoreUpdate};

use self::{
    folder_form::{SystemLocale, Writing},
    unlocks::HeldUnlocks,
};
use crate::{
    contract::{
        ChangeSettingsEvent, ClockResource, CountLossesRequestEvent, EarnedResource, Frame,
        FrameEnd, GameEndedEvent, GamePageEvent, GamePageRequestEvent, GameStateResource,
        GamesRecoveredEvent, HistoryLoadingResource, HistoryProgress, LastStep, LastSteps,
        LoadReplayRequestEvent, LossCountsResource, QuitRequest, ResetStatsRequestEvent,
        ReviewRequestEvent, ScreenEvent, SettingsResource, StatsResource, ToastKind,
        WonElsewhereEvent,
    },
    kit::text::Strings,
};

/// How much of the clock a crash can lose.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(3);
/// How long closing waits for the disk.
const CLOSING_TIME: Duration = Duration::from_secs(5);

/// Saves the session, finished games and settings, and publishes what is folded from them.
pub struct StoragePlugin {
    /// The data folder.
    pub store: Arc<Store>,
    /// The settings to start with.
    pub settings: Settings,
    /// The players, of whom `store` is the current one's. `None` if there is no data folder.
    pub players: Option<Players>,
    /// Whether sign-ins go in the system's keyring, rather than in the data folder.
    pub keyring: bool,
    /// The system's locale, such as `pt-BR`, if it has one.
    pub locale: Option<String>,
}

/// The data folder. Other plugins reach it only through requests.
#[derive(Resource, Deref)]
pub struct StoreResource(Arc<Store>);

impl Plugin for StoragePlugin {
    fn build(&self, app: &mut App) {
        take_up(self.store.clone(), self.settings.clone(), app.world_mut());
        players::add_to(app, self.players.clone(), self.keyring);
        app.insert_resource(SystemLocale(self.locale.clone()));
        app.add_observer(|request: On<CountLossesRequestEvent>, store: Res<StoreResource>| {
            store.count_losses(request.0);
        })
        .add_plugins((export::plugin, trouble::plugin, save_elsewhere::plugin, unlocks::plugin))
        .add_observer(change_settings)
        .add_observer(|ended: On<GameEndedEvent>, store: Res<StoreResource>| {
            store.record(ended.0.clone())
        })
        .add_observer(|_: On<ResetStatsRequestEvent>, store: Res<StoreResource>| {
            store.reset_statistics()
        })
        .add_observer(|request: On<GamePageRequestEvent>, store: Res<StoreResource>| {
            store.list_games(request.filter, request.page, request.page_size);
        })
        .add_observer(|request: On<LoadReplayRequestEvent>, store: Res<StoreResource>| {
            store.load_replay(request.0);
        })
        .add_systems(Update, (take_updates, trouble::follow).chain().in_set(Frame::Poll))
        .add_systems(Last, save_session.in_set(FrameEnd::Saving));
    }
}

/// Publishes a player's store and settings, in place of any other player's.
fn take_up(store: Arc<Store>, settings: Settings, world: &mut World) {
    store.save_settings(&settings);
    flush_at_the_end(store.clone(), world.resource());
    let summary = Arc::new(Summary::empty(world.resource::<ClockResource>().today()));
    world.insert_resource(StoreResource(store));
    world.insert_resource(SettingsResource(settings));
    world.insert_resource(StatsResource(summary));
    world.insert_resource(HistoryLoadingResource(Some(HistoryProgress::Percent(0))));
    world.insert_resource(EarnedResource::default());
    world.insert_resource(LossCountsResource::default());
    world.insert_resource(HeldUnlocks::default());
}

fn change_settings(
    change: On<ChangeSettingsEvent>,
    mut settings: ResMut<SettingsResource>,
    store: Res<StoreResource>,
    mut commands: Commands,
) {
    (change.0)(&mut settings.0);
    store.save_settings(&settings);
    commands.trigger(ScreenEvent::Refresh);
}

fn take_updates(
    store: Res<StoreResource>,
    mut settings: ResMut<SettingsResource>,
    mut stats: ResMut<StatsResource>,
    mut loading: ResMut<HistoryLoadingResource>,
    mut earned: ResMut<EarnedResource>,
    mut losses: ResMut<LossCountsResource>,
    mut unlocks: ResMut<HeldUnlocks>,
    mut elsewhere: ResMut<Writing<PathBuf>>,
    mut export: ResMut<Writing<ExportedGames>>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    for update in store.poll() {
        match update {
            StoreUpdate::Loading(percent) => loading.0 = Some(HistoryProgress::Percent(percent)),
            StoreUpdate::HistoryUnreadable => loading.0 = Some(HistoryProgress::Unreadable),
            StoreUpdate::Summary(summary) => (stats.0, loading.0) = (summary, None),
            StoreUpdate::Earned(rewards) => earned.0 = Some(rewards),
            StoreUpdate::Losses(counts) if losses.0 == Some(counts) => continue,
            StoreUpdate::Losses(counts) => losses.0 = Some(counts),
            StoreUpdate::Settings(changed) => settings.0 = changed,
            StoreUpdate::Unlocked(achievement) => unlocks.achievements.push(achievement),
            StoreUpdate::WonElsewhere(game) => commands.trigger(WonElsewhereEvent(game)),
            StoreUpdate::Recovered(session) => {
                commands.trigger(GamesRecoveredEvent(session));
                commands.trigger(ToastKind::News.toast(strings.get("notice-recovered")));
            }
            StoreUpdate::SavedElsewhere(answer) => *elsewhere = Writing::Done(answer),
            StoreUpdate::Exported(answer) => *export = Writing::Done(answer),
            StoreUpdate::Games(page) => commands.trigger(GamePageEvent(page)),
            StoreUpdate::Replay { game: Ok(game), .. } => {
                commands.trigger(ReviewRequestEvent(*game))
            }
            StoreUpdate::Replay { game: Err(cause), .. } => {
                let cause = [("cause", cause.to_string().into())];
                commands
                    .trigger(ToastKind::Warning.toast(strings.with("review-unreadable", cause)));
            }
            StoreUpdate::Notice(notice) => commands.trigger(notices::toast(notice, &strings)),
        }
        commands.trigger(ScreenEvent::Refresh);
    }
}

/// Saves after each change, when the clock stops, and every few seconds while it runs.
fn save_session(
    table: Res<GameStateResource>,
    store: Res<StoreResource>,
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
        store.save_session(table.session().clone());
        *saved = Some((table.revision(), elapsed));
    }
}

fn flush_at_the_end(store: Arc<Store>, steps: &LastSteps) {
    steps.set(LastStep::Save, move || {
        if !store.is_safe_to_quit(CLOSING_TIME) {
            warn!("the last changes could not be saved");
        }
    });
}
