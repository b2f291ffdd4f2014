//! One card's slide, flip, lift and sway, frame by frame.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use solitaire_core::PileType;

use super::tween::Tween;
use crate::{
    contract::{CardEntity, CardLandedEvent, CardPlace, CardPose, SettingsResource, Waker},
    kit::{
        depth::Depth,
        layout::{LayoutResource, translation},
    },
};

const LIFT_SECONDS: f32 = 0.09;
const LIFT_GROWTH: f32 = 0.045;
/// How far a dragged card leans for each card width that it moves, and at most, in radians.
const SWAY: (f32, f32) = (0.16, 0.11);
const SWAY_DECAY: f32 = 16.0;

/// A card's way to its place.
#[derive(Component, Clone, Debug, Default)]
pub struct CardAnim {
    pub(super) pile: Option<PileType>,
    pub(super) z: f32,
    pub(super) shake: Tween,
    at: Vec2,
    from: Vec2,
    to: Vec2,
    /// The places that it passes before `slide`, each with the slide that takes it there.
    via: Vec<(Vec2, Tween)>,
    slide: Tween,
    /// Whether it passes over other cards, rather than shifting within its pile.
    airborne: bool,
    changed_pile: bool,
    pub(super) dragged: bool,
    sway: f32,
}

impl CardAnim {
    pub(super) fn at(position: Vec2, pile: PileType) -> Self {
        Self { pile: Some(pile), at: position, from: position, to: position, ..default() }
    }

    /// Sets off, by way of `via`, from wherever the card is now, if `place` is not where it was heading.
    pub(super) fn head_for(&mut self, place: &CardPlace, via: Vec<(Vec2, Tween)>, slide: Tween) {
        let (changed_pile, dragged) = (self.pile != Some(place.pile), place.dragged.is_some());
        if changed_pile || self.to != place.position || self.dragged != dragged {
            self.airborne |= changed_pile || self.dragged;
            self.changed_pile |= changed_pile;
            (self.pile, self.dragged) = (Some(place.pile), dragged);
            (self.from, self.to) = (self.at, place.position);
            self.via = via;
            self.slide = if dragged { Tween::default() } else { slide };
        }
    }
}

/// A card's turn from one side to the other.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct CardFlip {
    from: f32,
    face_up: bool,
    tween: Tween,
}

impl CardFlip {
    pub(super) fn showing(face_up: bool) -> Self {
        Self { face_up, ..default() }
    }

    pub(super) fn turn(&mut self, face_up: bool, now: f64, tween: Tween) {
        if face_up != self.face_up {
            *self = Self { from: self.turned(now), face_up, tween };
        }
    }

    /// 0 with its back up, 1 with its face up.
    fn turned(&self, now: f64) -> f32 {
        let eased = EaseFunction::SineOut.sample_clamped(self.tween.progress(now));
        self.from.lerp(f32::from(self.face_up), eased)
    }
}

pub fn advance(
    mut cards: Query<(
        &CardEntity,
        &CardPlace,
        &mut CardAnim,
        &CardFlip,
        &mut CardPose,
        &mut Transform,
    )>,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let (now, step) = (time.elapsed_secs_f64(), time.delta_secs().min(1.0 / 30.0));
    let pace = settings.duration_scale();
    let mut moving = false;
    for (card, place, mut anim, flip, mut pose, mut transform) in &mut cards {
        let (progress, before) = (anim.slide.progress(now), anim.at);
        let slides = anim.via.iter().copied().chain([(anim.to, anim.slide)]);
        let has_set_off = slides.clone().any(|(_, slide)| slide.progress(now) > 0.0);
        anim.at = slides.fold(anim.from, |at, (to, slide)| {
            at.lerp(to, EaseFunction::CubicOut.sample_clamped(slide.progress(now)))
        });
        if progress == 1.0 {
            (anim.at, anim.airborne) = (anim.to, false);
            if std::mem::take(&mut anim.changed_pile) {
                commands.trigger(CardLandedEvent { card: card.card, pile: place.pile });
            }
        }
        anim.z = match place.dragged {
            Some(index) => Depth::Dragged.z(index),
            None if !has_set_off => anim.z,
            None if anim.airborne => Depth::Flying.z(place.depth),
            None => Depth::Resting.z(place.depth),
        };

        let pulled = if anim.dragged && pace > 0.0 { (anim.at - before).x } else { 0.0 };
        let sway = anim.sway * (-SWAY_DECAY * step).exp() + pulled / layout.card.x * SWAY.0;
        anim.sway = if sway.abs() < 0.002 { 0.0 } else { sway.clamp(-SWAY.1, SWAY.1) };
        // A run swings from its first card, so the rest trail behind it.
        let trail = anim.sway * layout.card.y * 0.2 * place.dragged.unwrap_or(0) as f32;
        let shaken = anim.shake.progress(now);
        let shake = (shaken * TAU * 2.5).sin() * (1.0 - shaken) * layout.card.x * 0.06;

        let lift_step = step / (LIFT_SECONDS * pace).max(f32::EPSILON);
        let lift = pose.lift + (f32::from(anim.dragged) - pose.lift).clamp(-lift_step, lift_step);
        let turned = flip.turned(now);
        let still = [anim.slide, anim.shake, flip.tween].iter().all(|tween| tween.is_done(now))
            && anim.sway == 0.0
            && lift == f32::from(anim.dragged);
        moving |= !still;
        *pose = CardPose { face_up: turned > 0.5, lift, resting: still && !anim.dragged };

        let area = layout.card_at(anim.at + Vec2::X * (shake - trail));
        let (rise, width) = if still { (0.0, 1.0) } else { (turned * PI).sin_cos() };
        let size = 1.0 + LIFT_GROWTH * (lift + rise);
        *transform = Transform {
            translation: translation(area, anim.z),
            rotation: Quat::from_rotation_z(-anim.sway),
            scale: Vec3::new(size * width.abs(), size, 1.0),
        };
    }
    if moving {
        waker.wake();
    }
}
