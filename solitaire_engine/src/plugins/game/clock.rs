//! The game's clock, which runs from the first move while the player is at the table.

use bevy::prelude::*;

use super::state::is_under_way;
use crate::contract::{
    FocusResource, GameEndedEvent, GameStateResource, Screen, ScreenStack, TimeUpEvent,
};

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
    let at_the_table = focus.0 && !screens.paused() && screens.top() != Some(Screen::Verdict);
    table.clock_runs = is_under_way(&table.game) && table.taken_up && at_the_table;
}
