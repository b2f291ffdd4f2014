//! Moves the cards: slides, flips, the deal and the win's celebration. Nothing else does.

mod celebration;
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
            .init_resource::<celebration::Show>()
            .init_resource::<retarget::Transition>()
            .init_resource::<retarget::NewMoves>()
            .register_required_components::<CardEntity, CardAnim>()
            .register_required_components::<CardEntity, CardFlip>()
            .add_observer(retarget::note_change)
            .add_observer(retarget::shake)
            .add_observer(celebration::begin)
            .add_observer(celebration::skip)
            .add_observer(celebration::end_with_the_game)
            .add_systems(
                Update,
                (retarget::follow_places, motion::advance, celebration::advance)
                    .chain()
                    .in_set(Frame::Animate),
            );
    }
}
