//! Sync with the player's own server. Until they sign in, nothing here touches the network.

mod account;
mod errors;
mod offer;
mod screen;

use std::sync::Arc;

use bevy::prelude::*;
use solitaire_data::sync::{FileVault, SyncClient, SyncEvent, SystemVault, TokenVault};

use crate::{contract::*, kit::text::Strings};

/// Syncs at the start, after each finished game and on exit, and offers the sync screens.
#[derive(Default)]
pub struct SyncPlugin;

/// The sync thread's mailbox. No call to it waits, except on exit.
#[derive(Resource, Deref)]
struct Client(SyncClient);

/// Whether a game has ended since the last sync was asked for.
#[derive(Resource, Default)]
struct GameEnded(bool);

impl Plugin for SyncPlugin {
    fn build(&self, app: &mut App) {
        let launch = app.world().resource::<Launch>();
        let history = launch.store.history();
        let folder = history.folder().map(ToOwned::to_owned).unwrap_or_default();
        let vault: Arc<dyn TokenVault> = match launch.keyring {
            true => Arc::new(SystemVault::new(&folder)),
            false => Arc::new(FileVault::new(&folder)),
        };
        let client = SyncClient::new(history, vault, launch.clock.clone(), launch.waker.callback());

        app.insert_resource(Client(client))
            .init_resource::<SyncStatusResource>()
            .init_resource::<GameEnded>()
            .add_plugins((screen::plugin, account::plugin, offer::plugin))
            .add_observer(|_: On<GameEndedEvent>, mut ended: ResMut<GameEnded>| ended.0 = true)
            .add_systems(Update, take_news.in_set(Frame::Poll))
            .add_systems(
                Last,
                (
                    sync_after_a_game.after(Ending::Saving).before(Ending::Farewell),
                    (|client: Res<Client>| client.finish()).in_set(Ending::Farewell),
                ),
            );
    }
}

fn sync_after_a_game(mut ended: ResMut<GameEnded>, client: Res<Client>) {
    if std::mem::take(&mut ended.0) {
        client.sync_soon();
    }
}

fn take_news(
    client: Res<Client>,
    mut published: ResMut<SyncStatusResource>,
    screens: Res<ScreenStack>,
    strings: Res<Strings>,
    mut known: Local<solitaire_data::sync::SyncStatus>,
    mut commands: Commands,
) {
    let on_screen = screens.0.contains(&Screen::Sync);
    for event in client.poll() {
        let news = match event {
            SyncEvent::Synced { pulled, pushed } => {
                commands.trigger(SyncCompleteEvent { pulled, pushed });
                continue;
            }
            // Being offline is no news, and the screen shows errors itself.
            SyncEvent::Failed(failure) if on_screen || failure.error.is_passing() => continue,
            SyncEvent::Failed(failure) => {
                let error = errors::advice(&failure.error, &strings).into();
                commands
                    .trigger(Tone::Warning.toast(strings.with("sync-stopped", [("error", error)])));
                continue;
            }
            done => strings.named("sync", done),
        };
        commands.trigger(Tone::News.toast(news));
        if on_screen {
            commands.trigger(ScreenEvent::Open(Screen::Sync));
            commands.trigger(ScreenEvent::Reset);
        }
    }

    let status = client.status();
    if status != *known {
        *published = match (&status.failure, status.last_success) {
            _ if status.busy.is_some() => SyncStatusResource::Syncing,
            (Some(failure), _) => SyncStatusResource::Error(failure.error.clone()),
            (None, Some(time)) if status.signed_in => SyncStatusResource::LastSynced(time),
            (None, _) => SyncStatusResource::Idle,
        };
        // The Enter that sent the form must not land on the answer that uploads.
        if status.question != known.question && screens.top() == Some(Screen::Sync) {
            commands.trigger(ScreenEvent::Reset);
        }
        *known = status;
        commands.trigger(ScreenEvent::Refresh);
    }
}
