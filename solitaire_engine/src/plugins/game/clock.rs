//! The game's clock, which runs from the first move while the player is at the table.

use bevy::prelude::*;
use solitaire_core::session::Request;

use super::apply::SessionWriter;
use crate::contract::{FocusResource, GameStateResource, ScreenStack};

/// Real time, since virtual time would lose all but 250 ms of a sleep between frames. It
/// stands still while the game is suspended.
pub fn advance(mut writer: SessionWriter, time: Res<Time<Real>>) {
    if writer.table.clock_runs {
        writer.apply(Request::PassTime(time.delta()));
    }
}

pub fn start_or_stop(
    table: ResMut<GameStateResource>,
    screens: Res<ScreenStack>,
    focus: Res<FocusResource>,
) {
    let at_the_table = focus.0 && !screens.stops_clock();
    let runs = table.game().is_under_way() && table.player_has_acted && at_the_table;
    table.map_unchanged(|table| &mut table.clock_runs).set_if_neq(runs);
}
