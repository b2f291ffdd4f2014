//! What the parts of the statistics screen share.

use bevy::prelude::*;
use solitaire_data::Filter;

/// The least width of a figure's tile.
pub const TILE_WIDTH: f32 = 160.0;

/// The state of the statistics screen, which the list of all games follows too.
#[derive(Resource, Default)]
pub struct StatsScreen {
    /// Which games it is about.
    pub(super) filter: Filter,
    /// Whether it shows all games together instead.
    pub(super) is_of_all_games: bool,
}
