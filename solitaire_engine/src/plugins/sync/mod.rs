//! Sync through a shared folder or the player's own server. Until they choose one, nothing here
//! touches the network.

mod account;
mod client;
mod daily_table;
mod devices;
mod errors;
mod events;
mod folder;
mod household;
mod moments;
mod notice;
mod offer;
mod parts;
mod question;
mod screen;
mod server;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use solitaire_data::{History, sync::SyncClient};

use self::client::{Client, Tokens};
use crate::contract::{
    ApplyRequests, ClockResource, LastStep, LastSteps, PlayerSwitchedEvent, Screen, ScreenBuilding,
    ScreenEvent, ScreenStack, SyncStatusResource, Waker,
};

/// Keeps the player's devices in step, and offers the sync screens.
pub struct SyncPlugin {
    /// The records to be synced.
    pub history: History,
    /// Whether sign-ins go in the system's keyring, rather than in the data folder.
    pub keyring: bool,
    /// A shared folder to sync through from now on.
    pub folder: Option<PathBuf>,
}

impl Plugin for SyncPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(Tokens { in_keyring: self.keyring });
        connect(self.history.clone(), app.world_mut());
        if let Some(folder) = &self.folder {
            app.world().resource::<Client>().join_folder(folder);
        }
        app.init_resource::<SyncStatusResource>()
            .add_plugins((events::plugin, moments::plugin, offer::plugin, question::plugin))
            .add_plugins((screen::plugin, notice::plugin, server::plugin, folder::plugin))
            .add_plugins((account::plugin, devices::plugin, daily_table::plugin, household::plugin))
            .add_observer(|player: On<PlayerSwitchedEvent>, mut commands: Commands| {
                let history = player.history.clone();
                commands.queue(move |world: &mut World| connect(history, world));
            })
            .add_systems(ApplyRequests, publish_status.before(ScreenBuilding));
    }
}

/// Starts the sync of one player's history, in place of any other's.
fn connect(history: History, world: &mut World) {
    let tokens = world.resource::<Tokens>().of(history.folder().unwrap_or(Path::new("")));
    let (clock, wake) =
        (world.resource::<ClockResource>().0.clone(), world.resource::<Waker>().callback());
    world.insert_resource(household::PlayerHistory(history.clone()));
    let client = Arc::new(SyncClient::new(history, tokens, clock, wake));
    world.insert_resource(Client(client.clone()));
    world.resource::<LastSteps>().set(LastStep::Sync, move || client.finish());
}

fn publish_status(
    client: Res<Client>,
    mut published: ResMut<SyncStatusResource>,
    screens: Res<ScreenStack>,
    mut commands: Commands,
) {
    let status = client.status();
    if status != published.0 {
        // The Enter that sent the form must not land on an answer.
        if status.question != published.question && screens.top() == Some(Screen::Sync) {
            commands.trigger(ScreenEvent::Reset);
        }
        published.0 = status;
    }
}
