//! The other ways to play: the daily deals, the ladder, time attack and zen.

mod daily;
mod game_list;
mod ladder;
mod time_attack;

use bevy::prelude::*;

/// Offers a screen for each mode.
#[derive(Default)]
pub struct ModesPlugin;

impl Plugin for ModesPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((daily::plugin, game_list::plugin, ladder::plugin, time_attack::plugin));
    }
}
