//! Achievements, held back until the cards of the win that earned them have been seen to land.

use bevy::prelude::*;
use solitaire_core::Achievement;

use crate::contract::{
    AchievementUnlockedEvent, CardPose, CascadeStartedEvent, EndCelebrationEvent, Frame,
    GameWonEvent, StateChangedEvent, Waker,
};

#[derive(Resource, Default)]
pub struct HeldUnlocks {
    pub achievements: Vec<Achievement>,
    cards_are_landing: bool,
}

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<GameWonEvent>, mut held: ResMut<HeldUnlocks>| {
        held.cards_are_landing = true;
    })
    .add_observer(|change: On<StateChangedEvent>, mut held: ResMut<HeldUnlocks>| {
        held.cards_are_landing &= !change.is_another_game();
    })
    .add_observer(stop_waiting::<CascadeStartedEvent>)
    .add_observer(stop_waiting::<EndCelebrationEvent>)
    .add_systems(Update, (announce.in_set(Frame::React), watch_cards.in_set(Frame::Present)));
}

fn stop_waiting<E: Event>(_: On<E>, mut held: ResMut<HeldUnlocks>) {
    held.cards_are_landing = false;
}

/// A win of time attack has no cascade to mark its last card.
fn watch_cards(mut held: ResMut<HeldUnlocks>, cards: Query<&CardPose>, waker: Res<Waker>) {
    if held.cards_are_landing && cards.iter().all(|pose| pose.resting) {
        held.cards_are_landing = false;
        waker.wake();
    }
}

fn announce(mut held: ResMut<HeldUnlocks>, mut commands: Commands) {
    if !held.cards_are_landing && !held.achievements.is_empty() {
        held.achievements
            .drain(..)
            .for_each(|earned| commands.trigger(AchievementUnlockedEvent(earned)));
    }
}
