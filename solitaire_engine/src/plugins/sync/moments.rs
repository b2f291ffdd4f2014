//! When the game syncs by itself: after a game or a puzzle, when the player comes back to the window, and when
//! they pause, leave or stop for a while.

use std::time::Duration;

use bevy::{prelude::*, window::WindowEvent};
use solitaire_data::sync::SyncSign;

use super::client::Client;
use crate::contract::{
    FocusResource, FrameEnd, GameEndedEvent, GameStateResource, PuzzleEndedEvent, ScreenStack,
    SettingsResource, SyncStatusResource, Waker,
};

/// How long the player must stop before the games are handed over.
const STOP: Duration = Duration::from_secs(4);
/// A window can keep the focus while its player is at another device. Input after this long
/// without any counts as coming back.
const ABSENCE: Duration = Duration::from_secs(15);

#[derive(Resource, Default)]
struct Sitting {
    has_a_result: bool,
    was_away: bool,
    last_input: Duration,
    /// The session's revision, and when it was first seen.
    changed: (u64, Duration),
    /// Whether the games or the settings have changed since they were last sent.
    is_unsent: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Sitting>()
        .add_observer(|_: On<GameEndedEvent>, mut it: ResMut<Sitting>| it.has_a_result = true)
        .add_observer(|_: On<PuzzleEndedEvent>, mut it: ResMut<Sitting>| it.has_a_result = true)
        // The store must have the session before it is asked to publish its games.
        .add_systems(Last, sync.after(FrameEnd::Saving).before(FrameEnd::Shutdown));
}

fn sync(
    mut sitting: ResMut<Sitting>,
    client: Res<Client>,
    status: Res<SyncStatusResource>,
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
    mut inputs: MessageReader<WindowEvent>,
    focus: Res<FocusResource>,
    screens: Res<ScreenStack>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    let (now, revision) = (time.elapsed(), table.revision());
    if std::mem::take(&mut sitting.has_a_result) {
        client.sync_soon();
    }
    if std::mem::replace(&mut sitting.was_away, !focus.0) && focus.0 {
        client.sync_on_focus();
    }
    if inputs.read().count() > 0 && now - std::mem::replace(&mut sitting.last_input, now) > ABSENCE
    {
        client.sync_on_focus();
    }
    sitting.is_unsent |= settings.is_changed() || sitting.changed.0 != revision;
    if sitting.changed.0 != revision {
        sitting.changed = (revision, now);
    }
    if !sitting.is_unsent || status.sign == SyncSign::Off {
        return;
    }
    let is_playing = focus.0 && !screens.paused();
    if let Some(left) = (sitting.changed.1 + STOP).checked_sub(now).filter(|_| is_playing) {
        return waker.wake_in(left);
    }
    sitting.is_unsent = false;
    client.hand_over();
}
