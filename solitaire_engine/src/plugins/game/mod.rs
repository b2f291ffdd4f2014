//! The session of unfinished games. Nothing else can change it.

mod apply;
mod clock;
mod dealer;
mod launch;
mod requests;
mod state;

use bevy::prelude::*;

use self::dealer::DealSupply;
pub use self::state::GameStateResource;
use crate::contract::*;

/// Puts requests to the session, in order, and says what came of them.
#[derive(Default)]
pub struct GamePlugin;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        let launch = app.world().resource::<Launch>();
        let mut deals = DealSupply::new(launch.seed, launch.store.threads().clone());
        let session = launch::first_session(app.world(), &mut deals);

        app.insert_resource(GameStateResource::new(session))
            .insert_resource(deals)
            .add_plugins(requests::plugin)
            .add_systems(Update, clock::advance.in_set(Frame::Clock))
            .add_systems(Update, dealer::prepare.in_set(Frame::Place))
            .add_systems(
                Turn,
                (
                    launch::resume_and_follow_flags.run_if(run_once),
                    apply::apply_requests,
                    launch::go_to_the_ladder,
                    apply::finish_after_a_moment,
                    clock::start_or_stop,
                )
                    .chain()
                    .in_set(GameMutation),
            );
    }
}
