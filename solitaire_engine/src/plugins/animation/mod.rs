//! Moves the cards: slides, flips, the deal and the win's cascade. Nothing else does.

mod cascade;
mod motion;
mod retarget;
mod route;
mod tween;

use bevy::prelude::*;

pub use self::motion::{CardAnim, CardFlip};
use crate::contract::{CardEntity, CelebrationResource, Frame};

/// Carries each card towards its `CardPlace`, changing course whenever that does.
#[derive(Default)]
pub struct AnimationPlugin;

impl Plugin for AnimationPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<CelebrationResource>()
            .init_resource::<cascade::Cascade>()
            .init_resource::<retarget::Transition>()
            .init_resource::<retarget::NewMoves>()
            .register_required_components::<CardEntity, CardAnim>()
            .register_required_components::<CardEntity, CardFlip>()
            .add_observer(retarget::note_change)
            .add_observer(retarget::shake)
            .add_observer(cascade::begin)
            .add_observer(cascade::skip)
            .add_observer(cascade::end_with_the_game)
            .add_systems(
                Update,
                (retarget::follow_places, motion::advance, cascade::advance)
                    .chain()
                    .in_set(Frame::Animate),
            );
    }
}
