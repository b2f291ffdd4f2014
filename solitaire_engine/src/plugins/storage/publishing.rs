//! Publishes a store, and then its news, as resources.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use solitaire_data::{ExportedGames, Settings, Store, Summary, Update as StoreUpdate};

use super::{
    folder_form::Writing,
    notices,
    store::{CLOSING_TIME, StoreResource},
    unlocks::HeldUnlocks,
};
use crate::{
    contract::{
        ClockResource, EarnedResource, GamePageEvent, GamesRecoveredEvent, HistoryLoadingResource,
        HistoryProgress, LastStep, LastSteps, ReviewRequestEvent, ReviewTotalsResource,
        SettingsResource, StatsResource, ToastKind, WonElsewhereEvent,
    },
    kit::text::Strings,
};

/// Publishes a player's store and settings, in place of any other player's.
pub fn take_up(store: Arc<Store>, settings: Settings, world: &mut World) {
    store.save_settings(&settings);
    flush_at_the_end(store.clone(), world.resource());
    let summary = Arc::new(Summary::empty(world.resource::<ClockResource>().today()));
    world.insert_resource(StoreResource(store));
    world.insert_resource(SettingsResource(settings));
    world.insert_resource(StatsResource(summary));
    world.insert_resource(HistoryLoadingResource(Some(HistoryProgress::Percent(0))));
    world.insert_resource(EarnedResource::default());
    world.insert_resource(ReviewTotalsResource::default());
    world.insert_resource(HeldUnlocks::default());
}

pub fn take_updates(
    store: Res<StoreResource>,
    mut settings: ResMut<SettingsResource>,
    mut stats: ResMut<StatsResource>,
    mut loading: ResMut<HistoryLoadingResource>,
    mut earned: ResMut<EarnedResource>,
    mut reviews: ResMut<ReviewTotalsResource>,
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
            StoreUpdate::Reviews(totals) => {
                _ = reviews.set_if_neq(ReviewTotalsResource(Some(totals)))
            }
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
    }
}

fn flush_at_the_end(store: Arc<Store>, steps: &LastSteps) {
    steps.set(LastStep::Save, move || {
        if !store.is_safe_to_quit(CLOSING_TIME) {
            warn!("the last changes could not be saved");
        }
    });
}
