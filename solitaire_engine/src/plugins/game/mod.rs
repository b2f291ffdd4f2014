//! The session of unfinished games. Nothing else can change it.

mod apply;
mod clock;
mod dead_ends;
mod dealer;
mod following;
mod requests;
mod start;
mod supply;

use bevy::prelude::*;
use solitaire_core::session::Session;

use self::dealer::DealSupply;
pub use self::start::StartFlags;
use crate::contract::{
    ApplyRequests, ClockResource, Frame, GameMutation, GameStateResource, StatsResource,
    ThreadsResource,
};

/// Puts requests to the session, in order, and says what came of them.
pub struct GamePlugin {
    /// The seed of everything random.
    pub seed: [u8; 32],
    /// The saved sessions, the latest first.
    pub sessions: Vec<Session>,
    /// The game that the command line asks for.
    pub flags: StartFlags,
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        let mut deals =
            DealSupply::new(self.seed, app.world().resource::<ThreadsResource>().0.clone());
        let session = match self.sessions.first() {
            Some(saved) => saved.clone(),
            None => start::new_session(self.flags, app.world(), &mut deals),
        };

        let asked = self.flags.deal.map(|_| app.world().resource::<ClockResource>().now());

        app.insert_resource(GameStateResource::new(session))
            .insert_resource(requests::DealAskedAt(asked))
            .insert_resource(start::Start { flags: self.flags, saved: self.sessions.clone() })
            .insert_resource(deals)
            .add_plugins((requests::plugin, dead_ends::plugin))
            .add_observer(start::change_player)
            .add_systems(Update, clock::advance.in_set(Frame::Clock))
            .add_systems(Update, dealer::prepare.in_set(Frame::Place))
            .add_systems(
                ApplyRequests,
                (
                    start::resume_and_follow_flags
                        .run_if(|start: Res<start::Start>| !start.saved.is_empty()),
                    apply::apply_requests,
                    following::follow_other_devices.run_if(resource_changed::<StatsResource>),
                    start::go_to_the_ladder,
                    apply::finish_after_a_moment,
                    clock::start_or_stop,
                )
                    .chain()
                    .in_set(GameMutation),
            );
    }
}
