//! Sets a card off when its place changes.

use bevy::prelude::*;
use solitaire_core::{Card, PileType};

use super::{CardAnim, CardFlip, tween::Tween};
use crate::{contract::*, kit::depth::Depth};

// In seconds, at normal speed.
const SLIDE: f32 = 0.15;
const FLIP: f32 = 0.2;
const SHAKE: f32 = 0.3;
const DEAL_SLIDE: f32 = 0.22;
const DEAL_STAGGER: f32 = 0.022;
const SEND_UP_STAGGER: f32 = 0.055;

/// How the next change of places is shown.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Cue {
    /// Cards appear in their places, as at launch.
    #[default]
    Jump,
    Deal,
    Slide,
}

pub fn note_deal(change: On<StateChangedEvent>, mut cue: ResMut<Cue>) {
    *cue = match (*change, *cue) {
        (StateChangedEvent::Dealt | StateChangedEvent::Restarted, _) => Cue::Deal,
        // The deal was never seen, and some of its cards have moved on.
        (_, Cue::Deal) => Cue::Slide,
        (_, cue) => cue,
    };
}

pub fn shake(
    stuck: On<NowhereToGoEvent>,
    mut cards: Query<(&CardEntity, &mut CardAnim)>,
    time: Res<Time<Real>>,
    settings: Res<SettingsResource>,
) {
    for (_, mut anim) in cards.iter_mut().filter(|(card, _)| stuck.0.contains(&card.0)) {
        anim.shake = Tween::new(time.elapsed_secs_f64(), 0.0, SHAKE * settings.pace());
    }
}

pub fn follow_places(
    mut cards: Query<(&CardEntity, &CardPlace, &mut CardAnim, &mut CardFlip)>,
    mut cue: ResMut<Cue>,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
    time: Res<Time<Real>>,
) {
    let (now, pace) = (time.elapsed_secs_f64(), settings.pace());
    let cue = match std::mem::replace(&mut *cue, Cue::Slide) {
        _ if layout.is_changed() => Cue::Jump,
        cue => cue,
    };
    let goes_up = |place: &CardPlace, anim: &CardAnim| {
        matches!(place.pile, PileType::Foundation(_)) && anim.pile != Some(place.pile)
    };
    let rising: Vec<Card> =
        cards.iter().filter(|card| goes_up(card.1, card.2)).map(|card| card.0.0).collect();

    for (&CardEntity(card), place, mut anim, mut flip) in &mut cards {
        let (mut delay, mut duration, mut flip_delay) = (0.0, SLIDE, 0.0);
        match (cue, place.pile) {
            (Cue::Deal, PileType::Tableau(column)) => {
                *anim = CardAnim::at(layout.slot(PileType::Stock).min, PileType::Stock);
                anim.z = Depth::Resting.z(30);
                *flip = CardFlip::showing(false);
                let dealt_before = (0..place.index).map(|row| 6 - row).sum::<usize>();
                delay = DEAL_STAGGER * (dealt_before + column.index()) as f32;
                (duration, flip_delay) = (DEAL_SLIDE, delay + DEAL_SLIDE / 2.0);
            }
            (Cue::Jump | Cue::Deal, _) => {
                *anim = CardAnim::at(place.position, place.pile);
                *flip = CardFlip::showing(place.face_up);
            }
            // Cards that go up together go in order of rank.
            (Cue::Slide, _) if goes_up(place, &anim) => {
                delay =
                    SEND_UP_STAGGER * rising.iter().filter(|&&other| other < card).count() as f32;
                flip_delay = delay;
            }
            (Cue::Slide, _) => {}
        }
        anim.head_for(place, Tween::new(now, delay * pace, duration * pace));
        flip.turn(place.face_up, now, Tween::new(now, flip_delay * pace, FLIP * pace));
    }
}
