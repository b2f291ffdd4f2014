//! Puzzles: rated ones, today's, a streak, the lessons of a course, and the player's own mistakes.

mod attempt;
mod controls;
mod exercise;
mod marks;
mod mistakes;
mod overview;
mod series;
mod solving;
mod supply;
mod wording;

use bevy::prelude::*;
use solitaire_data::History;

use self::{mistakes::MistakeLoader, series::OpenSeries, supply::Supply};
use crate::{
    contract::{
        ApplyRequests, PlayerSwitchedEvent, PuzzleResource, Screen, ScreenBehaviour, ShowTable,
    },
    kit::ui::AddScreen,
};

/// Offers puzzles and lessons. The game on the table is left as it is.
pub struct PuzzlesPlugin {
    /// The seed of the deals in which it looks for puzzles.
    pub seed: [u8; 32],
    /// The player's records.
    pub history: History,
}

impl Plugin for PuzzlesPlugin {
    fn build(&self, app: &mut App) {
        let behaviour =
            ScreenBehaviour { shows_replay: true, takes_moves: true, ..ScreenBehaviour::PAUSING };
        app.init_resource::<PuzzleResource>()
            .init_resource::<OpenSeries>()
            .insert_resource(Supply::new(self.seed))
            .insert_resource(MistakeLoader::new(self.history.clone()))
            .add_screen(Screen::Puzzle, behaviour, solving::page)
            .add_plugins((controls::plugin, overview::plugin))
            .add_observer(|player: On<PlayerSwitchedEvent>, mut commands: Commands| {
                commands.insert_resource(OpenSeries::default());
                commands.insert_resource(MistakeLoader::new(player.history.clone()));
            })
            .add_systems(
                ApplyRequests,
                publish.run_if(resource_changed::<OpenSeries>).before(ShowTable),
            );
    }
}

fn publish(open: Res<OpenSeries>, mut published: ResMut<PuzzleResource>) {
    let replay = open.attempt.as_ref().map(|attempt| attempt.on_the_table());
    published.set_if_neq(PuzzleResource(replay.unwrap_or_default()));
}
