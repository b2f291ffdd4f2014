//! The win: once the last card has landed, they all fly off.

use std::cmp::Reverse;

use bevy::prelude::*;
use solitaire_core::Celebration;

use super::retarget::Transition;
use crate::{
    contract::{
        CardPlace, CardPose, CascadeStartedEvent, CelebrationResource, EndCelebrationEvent,
        GameStateResource, GameWonEvent, Screen, ScreenEvent, SettingsResource, StateChangedEvent,
        StatsResource, Waker,
    },
    kit::{
        depth::Depth,
        flights::flying_card,
        layout::{LayoutResource, translation},
    },
};

/// The celebration of the latest win.
#[derive(Resource, Default)]
pub struct Show {
    flight: Celebration,
    /// Which of the unlocked ones a surprise came to last.
    turn: Option<usize>,
    /// When the first card set off.
    started: Option<f64>,
}

pub fn begin(
    _: On<GameWonEvent>,
    mut celebration: ResMut<CelebrationResource>,
    mut show: ResMut<Show>,
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
    stats: Res<StatsResource>,
) {
    let is_unlocked = |it: &Celebration| {
        *it != Celebration::Surprise && it.level() <= stats.progress.level.number
    };
    let unlocked: Vec<Celebration> = Celebration::ALL.into_iter().filter(is_unlocked).collect();
    let turn = show.turn.map_or(table.game().deal.get() as usize, |turn| turn + 1) % unlocked.len();
    (show.flight, show.turn) = match settings.celebration {
        Celebration::Surprise => (unlocked[turn], Some(turn)),
        chosen => (chosen, show.turn),
    };
    // In a time attack, the next deal is the reward.
    celebration.0 = table.game().time_left().is_none();
}

pub fn skip(
    _: On<EndCelebrationEvent>,
    mut celebration: ResMut<CelebrationResource>,
    mut transition: ResMut<Transition>,
    mut commands: Commands,
) {
    if std::mem::take(&mut celebration.0) {
        *transition = Transition::Jump;
        commands.trigger(ScreenEvent::Open(Screen::Won));
    }
}

pub fn end_with_the_game(
    change: On<StateChangedEvent>,
    mut celebration: ResMut<CelebrationResource>,
) {
    if change.is_another_game() {
        celebration.0 = false;
    }
}

pub fn advance(
    mut cards: Query<(&CardPlace, &mut CardPose, &mut Transform)>,
    mut show: ResMut<Show>,
    celebration: Res<CelebrationResource>,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    if !celebration.0 || cards.iter().any(|(_, pose, _)| !pose.resting) {
        show.started = None;
        return;
    }
    if show.started.is_none() {
        commands.trigger(CascadeStartedEvent);
    }
    let now = time.elapsed_secs_f64();
    let started = *show.started.get_or_insert(now);
    // With animations off the scale is zero, and the celebration is over at once.
    let elapsed = (now - started) as f32 / settings.duration_scale().max(1e-6);
    let window = Rect::from_corners(Vec2::ZERO, layout.window).inflate(layout.card.y / 2.0);
    let mut in_sight = false;
    let count = cards.iter().len();
    // The top cards go first, a card from each pile in turn.
    let mut cards: Vec<_> = cards.iter_mut().collect();
    cards.sort_by_key(|(place, ..)| (Reverse(place.index), place.pile));
    for (order, (place, mut pose, mut transform)) in cards.into_iter().enumerate() {
        let Some(at) = flying_card(show.flight, order, count, place.position, elapsed, &layout)
        else {
            in_sight = true;
            continue;
        };
        let area = layout.card_at(at.position);
        in_sight |= !window.intersect(area).is_empty();
        pose.resting = false;
        transform.translation = translation(area, Depth::Flying.z(order));
        (transform.rotation, transform.scale) =
            (Quat::from_rotation_z(at.turn), Vec2::splat(at.size).extend(1.0));
    }
    if !in_sight {
        commands.trigger(EndCelebrationEvent);
    }
    waker.wake();
}
