//! The game's clock, which runs from the first move while the player is at the table.

use bevy::prelude::*;
use solitaire_core::Run;

use crate::contract::{FocusResource, GameEndedEvent, GameStateResource, ScreenStack, TimeUpEvent};

/// Real time, since virtual time would lose all but 250 ms of a sleep between frames.
pub fn advance(
    mut table: ResMut<GameStateResource>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    if table.clock_runs {
        let step = table.game.time_left().map_or(time.delta(), |left| left.min(time.delta()));
        table.game.elapsed += step;
        if table.time_is_up() {
            commands.trigger(GameEndedEvent(table.game.clone()));
            commands.trigger(TimeUpEvent);
        }
    }
}

pub fn start_or_stop(
    mut table: ResMut<GameStateResource>,
    screens: Res<ScreenStack>,
    focus: Res<FocusResource>,
) {
    // A run of time attack does not wait for the first move of each of its games.
    let begun =
        table.game.has_begun() || table.game.time_left().is_some_and(|left| left < Run::LENGTH);
    let in_play = begun && !table.game.is_over() && !table.time_is_up();
    table.clock_runs = in_play && focus.0 && !screens.paused();
}
