//! Passes on what the sync threads report, and tells the player what they need to know.

use bevy::prelude::*;
use solitaire_data::sync::{SyncError, SyncEvent, SyncFailure, SyncTask};

use super::{client::Client, daily_table::DailyResults, devices::DeviceList, errors::advice};
use crate::{
    contract::{
        Frame, PlayerRequestEvent, PlayersResource, Screen, ScreenEvent, ScreenStack,
        SyncCompleteEvent, ToastKind,
    },
    kit::text::Strings,
};

pub fn plugin(app: &mut App) {
    // Before the store is polled, so that what a finished sync brought is there in this frame.
    app.add_systems(Update, take_events.after(Frame::Clock).before(Frame::Poll));
}

fn take_events(
    client: Res<Client>,
    mut devices: ResMut<DeviceList>,
    mut results: ResMut<DailyResults>,
    players: Res<PlayersResource>,
    screens: Res<ScreenStack>,
    strings: Res<Strings>,
    mut told: Local<Vec<SyncError>>,
    mut commands: Commands,
) {
    let on_screen = screens.contains(Screen::Sync);
    for event in client.poll() {
        match event {
            SyncEvent::Synced { pulled, pushed } => {
                commands.trigger(SyncCompleteEvent { pulled, pushed });
            }
            SyncEvent::Devices(list) => devices.0 = Some(list),
            SyncEvent::DailyTable { date, rows } => results.take_in(date, rows),
            SyncEvent::DailyTableJoined => client.fetch_daily_table(results.date),
            SyncEvent::DailyTableLeft => {}
            SyncEvent::NewPlayerReady(folder) => {
                let player = players.all.iter().filter(|player| player.folder == folder);
                player.for_each(|player| commands.trigger(PlayerRequestEvent::Switch(player.id)));
            }
            // The screen shows errors itself, and the sign in the bar shows that one lasts.
            SyncEvent::Failed(failure)
                if on_screen || !is_news(&failure) || told.contains(&failure.error) => {}
            SyncEvent::Failed(SyncFailure { error, .. }) => {
                let text =
                    strings.with("sync-stopped", [("error", advice(&error, &strings).into())]);
                commands.trigger(ToastKind::Warning.toast(text));
                told.push(error);
            }
            done => {
                told.clear();
                commands.trigger(ToastKind::News.toast(strings.named("sync", done)));
                if on_screen {
                    commands.trigger(ScreenEvent::Open(Screen::Sync));
                    commands.trigger(ScreenEvent::Reset);
                }
            }
        }
    }
}

/// Being offline is no news. A failure that lasts until someone acts is.
fn is_news(failure: &SyncFailure) -> bool {
    use SyncError::*;
    let needs_someone = matches!(
        failure.error,
        ServerFull | ProxyLogin | FolderMissing(_) | FolderUnmarked(_) | FolderUnusable(_)
    );
    let has_own_screen = matches!(failure.task, SyncTask::Devices | SyncTask::DailyTable)
        || failure.error == AwaitsAnswer;
    !has_own_screen && (needs_someone || !failure.error.is_temporary())
}
