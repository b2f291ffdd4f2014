//! The choice of mode, the daily calendar, and the course of a time attack.

mod calendar;
mod choice;
mod time_attack;
mod waiting;

use bevy::prelude::*;

use crate::{
    contract::{Screen, ScreenBehaviour},
    kit::ui::AddScreen,
};

/// Offers the modes screen and the calendar.
#[derive(Default)]
pub struct ModesPlugin;

impl Plugin for ModesPlugin {
    fn build(&self, app: &mut App) {
        app.add_screen(Screen::Modes, ScreenBehaviour::PAUSING, choice::page)
            .add_plugins((calendar::plugin, time_attack::plugin));
    }
}
