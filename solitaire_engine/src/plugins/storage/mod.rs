//! The game's side of the data folder: what goes in, and the updates that come out.

mod export;
mod folder_form;
mod notices;
mod players;
mod publishing;
mod reviews;
mod save_elsewhere;
mod store;
mod trouble;
mod unlocks;

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use solitaire_data::{Players, Settings, Store};

pub use self::store::StoreResource;
use self::{
    folder_form::SystemLocale,
    publishing::{take_up, take_updates},
};
use crate::contract::{
    ChangeSettingsEvent, Frame, FrameEnd, GameEndedEvent, GamePageRequestEvent, GameStateResource,
    LoadReplayRequestEvent, OwnGameRequestEvent, PuzzleEndedEvent, QuitRequest,
    ResetStatsRequestEvent, SettingsResource,
};

/// How much of the clock a crash can lose.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(3);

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

impl Plugin for StoragePlugin {
    fn build(&self, app: &mut App) {
        take_up(self.store.clone(), self.settings.clone(), app.world_mut());
        players::add_to(app, self.players.clone(), self.keyring);
        app.insert_resource(SystemLocale(self.locale.clone()));
        app.add_plugins((
            reviews::plugin,
            export::plugin,
            trouble::plugin,
            save_elsewhere::plugin,
            unlocks::plugin,
        ))
        .add_observer(change_settings)
        .add_observer(|request: On<OwnGameRequestEvent>, store: Res<StoreResource>| match &*request
        {
            OwnGameRequestEvent::Save(name, variant) => _ = store.save_own_game(name, *variant),
            OwnGameRequestEvent::Remove(name) => store.remove_own_game(name),
            OwnGameRequestEvent::Look => store.look_at_own_games(),
        })
        .add_observer(|ended: On<GameEndedEvent>, store: Res<StoreResource>| {
            store.record(ended.0.clone())
        })
        .add_observer(|ended: On<PuzzleEndedEvent>, store: Res<StoreResource>| {
            store.record_puzzle(ended.0.clone(), ended.1)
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

fn change_settings(
    change: On<ChangeSettingsEvent>,
    mut settings: ResMut<SettingsResource>,
    store: Res<StoreResource>,
) {
    (change.0)(&mut settings.0);
    store.save_settings(&settings);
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
