//! Sync with the player's own server. Until they sign in, nothing here touches the network.

mod account;
mod errors;
mod offer;
mod screen;

use std::sync::Arc;

use bevy::prelude::*;
use solitaire_data::{
    History,
    sync::{FileTokenStore, SyncClient, SyncEvent, SystemTokenStore, TokenStore},
};

use crate::{
    contract::{
        ApplyRequests, ClockResource, Frame, FrameEnd, GameEndedEvent, LastStep, LastSteps, Screen,
        ScreenBuilding, ScreenEvent, ScreenStack, SyncCompleteEvent, SyncStatusResource, ToastKind,
        Waker,
    },
    kit::text::Strings,
};

/// Syncs at the start, after each finished game and on exit, and offers the sync screens.
pub struct SyncPlugin {
    /// The records to be synced.
    pub history: History,
    /// Whether sign-ins go in the system's keyring, rather than in the data folder.
    pub keyring: bool,
}

/// The game's side of the sync thread. No call to it waits, except on exit.
#[derive(Resource, Deref)]
struct Client(Arc<SyncClient>);

/// Whether a game has ended since the last sync was asked for.
#[derive(Resource, Default)]
struct GameEnded(bool);

impl Plugin for SyncPlugin {
    fn build(&self, app: &mut App) {
        let history = self.history.clone();
        let folder = history.folder().map(ToOwned::to_owned).unwrap_or_default();
        let tokens: Arc<dyn TokenStore> = match self.keyring {
            true => Arc::new(SystemTokenStore::new(&folder)),
            false => Arc::new(FileTokenStore::new(&folder)),
        };
        let client = SyncClient::new(
            history,
            tokens,
            app.world().resource::<ClockResource>().0.clone(),
            app.world().resource::<Waker>().callback(),
        );

        let client = Arc::new(client);
        let closing = client.clone();
        app.world().resource::<LastSteps>().set(LastStep::Sync, move || closing.finish());

        app.insert_resource(Client(client))
            .init_resource::<SyncStatusResource>()
            .init_resource::<GameEnded>()
            .add_plugins((screen::plugin, account::plugin, offer::plugin))
            .add_observer(|_: On<GameEndedEvent>, mut ended: ResMut<GameEnded>| ended.0 = true)
            // Before the store is polled, so that what a finished sync brought is there in this frame.
            .add_systems(Update, take_events.after(Frame::Clock).before(Frame::Poll))
            .add_systems(ApplyRequests, publish_status.before(ScreenBuilding))
            .add_systems(
                Last,
                sync_after_a_game.after(FrameEnd::Saving).before(FrameEnd::Shutdown),
            );
    }
}

fn sync_after_a_game(mut ended: ResMut<GameEnded>, client: Res<Client>) {
    if std::mem::take(&mut ended.0) {
        client.sync_soon();
    }
}

fn take_events(
    client: Res<Client>,
    screens: Res<ScreenStack>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    let on_screen = screens.contains(Screen::Sync);
    for event in client.poll() {
        let news = match event {
            SyncEvent::Synced { pulled, pushed } => {
                commands.trigger(SyncCompleteEvent { pulled, pushed });
                continue;
            }
            // Being offline is no news, and the screen shows errors itself.
            SyncEvent::Failed(failure) if on_screen || failure.error.is_temporary() => continue,
            SyncEvent::Failed(failure) => {
                let error = errors::advice(&failure.error, &strings).into();
                commands.trigger(
                    ToastKind::Warning.toast(strings.with("sync-stopped", [("error", error)])),
                );
                continue;
            }
            done => strings.named("sync", done),
        };
        commands.trigger(ToastKind::News.toast(news));
        if on_screen {
            commands.trigger(ScreenEvent::Open(Screen::Sync));
            commands.trigger(ScreenEvent::Reset);
        }
    }
}

fn publish_status(
    client: Res<Client>,
    mut published: ResMut<SyncStatusResource>,
    screens: Res<ScreenStack>,
    mut commands: Commands,
) {
    let status = client.status();
    if status != published.0 {
        // The Enter that sent the form must not land on the answer that uploads.
        if status.question != published.question && screens.top() == Some(Screen::Sync) {
            commands.trigger(ScreenEvent::Reset);
        }
        published.0 = status;
        commands.trigger(ScreenEvent::Refresh);
    }
}
