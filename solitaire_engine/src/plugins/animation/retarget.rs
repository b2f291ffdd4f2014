//! Sets a card off when its place changes.

use bevy::prelude::*;
use solitaire_core::CardId;

use super::{CardAnim, CardFlip, route::Routes, tween::Tween};
use crate::{
    contract::{
        CardEntity, CardPlace, NowhereToGoEvent, SettingsResource, ShownTableResource,
        StateChangedEvent,
    },
    kit::{
        depth::Depth,
        layout::{Layout, LayoutResource},
        placement::Placement,
    },
};

// In seconds, at normal speed.
const SLIDE: f32 = 0.15;
const FLIP: f32 = 0.2;
const SHAKE: f32 = 0.3;
const DEAL_SLIDE: f32 = 0.22;
const DEAL_STAGGER: f32 = 0.022;
const ROW_STAGGER: f32 = 0.04;
const SEND_UP_STAGGER: f32 = 0.055;

/// The height in its layer at which a card waits to be dealt.
const ABOVE_THE_STOCK: usize = 100;

/// How the next change of places is shown.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Transition {
    /// Cards appear in their places, as at launch.
    #[default]
    Jump,
    Deal,
    Slide,
}

/// How many moves have been made since the last frame.
#[derive(Resource, Default)]
pub struct NewMoves(usize);

pub fn note_change(
    change: On<StateChangedEvent>,
    mut transition: ResMut<Transition>,
    mut moves: ResMut<NewMoves>,
) {
    moves.0 = if matches!(*change, StateChangedEvent::Moved(_)) { moves.0 + 1 } else { 0 };
    *transition = match (*change, *transition) {
        (StateChangedEvent::Dealt | StateChangedEvent::Restarted, _) => Transition::Deal,
        // The deal was never seen, and some of its cards have moved on.
        (_, Transition::Deal) => Transition::Slide,
        (_, transition) => transition,
    };
}

pub fn shake(
    stuck: On<NowhereToGoEvent>,
    mut cards: Query<(&CardEntity, &mut CardAnim)>,
    time: Res<Time<Real>>,
    settings: Res<SettingsResource>,
) {
    for (_, mut anim) in cards.iter_mut().filter(|(card, _)| stuck.0.contains(&card.id)) {
        anim.shake = Tween::new(time.elapsed_secs_f64(), 0.0, SHAKE * settings.duration_scale());
    }
}

pub fn follow_places(
    mut cards: Query<(&CardEntity, &CardPlace, &mut CardAnim, &mut CardFlip)>,
    mut transition: ResMut<Transition>,
    mut new_moves: ResMut<NewMoves>,
    mut last_layout: Local<Option<Layout>>,
    table: Res<ShownTableResource>,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
    time: Res<Time<Real>>,
) {
    let (now, pace) = (time.elapsed_secs_f64(), settings.duration_scale());
    let is_resized =
        last_layout.replace(layout.0).is_none_or(|last| !last.has_same_measures(&layout));
    let transition = match std::mem::replace(&mut *transition, Transition::Slide) {
        _ if is_resized => Transition::Jump,
        transition => transition,
    };
    let routes =
        Some(std::mem::take(&mut new_moves.0)).filter(|&moves| moves > 0).and_then(|moves| {
            let dragged = cards.iter().any(|(_, _, anim, _)| anim.dragged);
            Routes::of(
                &table.state,
                table.state.moves().len().checked_sub(moves)?,
                dragged,
                &layout,
            )
        });
    let goes_up = |place: &CardPlace, anim: &CardAnim| {
        place.pile.is_foundation() && anim.pile != Some(place.pile)
    };
    let rising: Vec<_> = cards
        .iter()
        .filter(|(_, place, anim, _)| goes_up(place, anim))
        .map(|(card, ..)| (card.card, card.id))
        .collect();
    let dealt: Vec<CardId> =
        if transition == Transition::Deal { table.view.dealing_order() } else { Vec::new() };

    for (&CardEntity { id, card }, place, mut anim, mut flip) in &mut cards {
        let (mut delay, mut duration, mut flip_delay) = (0.0, SLIDE, 0.0);
        let mut via = Vec::new();
        // A card of a deck that has just come to the table has nowhere to slide from.
        let transition = if anim.pile.is_none() { Transition::Jump } else { transition };
        match (transition, dealt.iter().position(|&other| other == id)) {
            (_, Some(dealt_before)) => {
                let source = table.view.grid.dealt_from;
                let start = Placement { view: &table.view, layout: &layout }.outline(source).min;
                *anim = CardAnim::at(start, source);
                anim.z = Depth::Resting.z(ABOVE_THE_STOCK);
                *flip = CardFlip::showing(false);
                delay = DEAL_STAGGER * dealt_before as f32;
                (duration, flip_delay) = (DEAL_SLIDE, delay + DEAL_SLIDE / 2.0);
            }
            (Transition::Jump | Transition::Deal, _) => {
                *anim = CardAnim::at(place.position, place.pile);
                *flip = CardFlip::showing(place.face_up);
            }
            (Transition::Slide, _) => {
                let stops = routes.as_ref().and_then(|routes| routes.stops.get(&id));
                via.clone_from(stops.unwrap_or(&Vec::new()));
                if let Some(last) = via.pop_if(|stop| stop.pile == place.pile) {
                    delay = last.delay;
                } else if goes_up(place, &anim) {
                    // Cards that go up together wait for the move, and go in order of rank.
                    let before = rising.iter().filter(|&&other| other < (card, id)).count();
                    let after_move =
                        routes.as_ref().map_or(0.0, |routes| routes.last_delay + SLIDE);
                    delay = after_move + SEND_UP_STAGGER * before as f32;
                } else if anim.pile == table.view.stock().map(|stock| stock.place.pile)
                    && place.pile.is_column()
                {
                    (delay, duration) = (ROW_STAGGER * place.pile.index() as f32, DEAL_SLIDE);
                }
                flip_delay = delay;
            }
        }
        let slide = |delay: f32| Tween::new(now, delay * pace, duration * pace);
        let via = via.into_iter().map(|stop| (stop.position, slide(stop.delay))).collect();
        anim.head_for(place, via, slide(delay));
        flip.turn(place.face_up, now, Tween::new(now, flip_delay * pace, FLIP * pace));
    }
}
