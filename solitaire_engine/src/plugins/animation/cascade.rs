//! The win: once the last card has landed, they all leap off the foundations and bounce away.

use bevy::prelude::*;

use super::retarget::Transition;
use crate::{
    contract::{
        CardEntity, CardPlace, CardPose, CascadeStartedEvent, CelebrationResource,
        EndCelebrationEvent, GameStateResource, GameWonEvent, Screen, ScreenEvent,
        SettingsResource, StateChangedEvent, Waker,
    },
    kit::{
        depth::Depth,
        layout::{Layout, LayoutResource, translation},
    },
};

const SECONDS_BETWEEN_CARDS: f32 = 0.05;
/// In window heights per second squared.
const GRAVITY: f32 = 3.2;
/// The share of its speed that a card keeps when it bounces.
const BOUNCE: f32 = 0.74;
/// How fast each suit crosses the window, in window widths a second.
const SPEEDS_ACROSS: [f32; 4] = [-0.5, 0.26, -0.38, -0.27];
/// How far a card turns as it crosses the whole window, in radians.
const SPIN: f32 = 2.2;

/// When the first card leapt.
#[derive(Resource, Default)]
pub struct Cascade(Option<f64>);

pub fn begin(
    _: On<GameWonEvent>,
    mut celebration: ResMut<CelebrationResource>,
    table: Res<GameStateResource>,
) {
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
    mut cards: Query<(&CardEntity, &CardPlace, &mut CardPose, &mut Transform)>,
    mut cascade: ResMut<Cascade>,
    celebration: Res<CelebrationResource>,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    if !celebration.0 || cards.iter().any(|(_, _, pose, _)| !pose.resting) {
        cascade.0 = None;
        return;
    }
    if cascade.0.is_none() {
        commands.trigger(CascadeStartedEvent);
    }
    let now = time.elapsed_secs_f64();
    let started = *cascade.0.get_or_insert(now);
    // With animations off the scale is zero, and the cascade is over at once.
    let elapsed = (now - started) as f32 / settings.duration_scale().max(1e-6);
    let window = Rect::from_corners(Vec2::ZERO, layout.window).inflate(layout.card.y / 2.0);
    let mut in_sight = false;
    let last = cards.iter().len().saturating_sub(1);
    for (&CardEntity { id, .. }, place, mut pose, mut transform) in &mut cards {
        let order = last - id.index();
        let flown = elapsed - SECONDS_BETWEEN_CARDS * order as f32;
        let (position, spin) = flight(order, place.position, flown.max(0.0), &layout);
        let area = layout.card_at(position);
        in_sight |= !window.intersect(area).is_empty();
        if flown > 0.0 {
            pose.resting = false;
            transform.translation = translation(area, Depth::Flying.z(id.index()));
            transform.rotation = Quat::from_rotation_z(spin);
        }
    }
    if !in_sight {
        commands.trigger(EndCelebrationEvent);
    }
    waker.wake();
}

/// Where the `order`th card to leap is after `seconds`, and how far it has turned.
fn flight(order: usize, start: Vec2, seconds: f32, layout: &Layout) -> (Vec2, f32) {
    // Each suit streams off as a ribbon that slowly changes its course.
    let (suit, rank) = (order % 4, (order / 4) as f32);
    let side = if layout.arrangement.mirrored { -1.0 } else { 1.0 };
    let across = side * SPEEDS_ACROSS[suit] * (1.0 + 0.025 * rank);
    let gravity = GRAVITY * layout.window.y;
    let leap = (0.3 + 0.12 * suit as f32) * layout.window.y;
    let floor = layout.window.y - layout.card.y;

    // The first arc is counted from the floor, as if the card had been thrown from there.
    let mut speed = (leap * leap + 2.0 * gravity * (floor - start.y).max(0.0)).sqrt();
    let mut time = seconds + (speed - leap) / gravity;
    while speed > 1.0 && time > 2.0 * speed / gravity {
        time -= 2.0 * speed / gravity;
        speed *= BOUNCE;
    }
    let height = (speed * time - gravity * time * time / 2.0).max(0.0);
    let position = Vec2::new(start.x + across * layout.window.x * seconds, floor - height);
    (position, -across * seconds * SPIN)
}
