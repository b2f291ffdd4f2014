//! The hinted cards as ghosts that glide to their target, and rings around both ends.

use bevy::prelude::*;
use solitaire_core::{Move, PileType, Position, Rank};

use crate::{
    contract::{
        CardRun, DragState, Frame, HintResource, ReviewResource, ScreenStack, SettingsResource,
        ShownTableResource, Waker,
    },
    kit::{
        art::Picture,
        artwork::{Artwork, blank_sprite, ring, visible_if},
        depth::Depth,
        layout::{LayoutResource, translation},
        placement::Placement,
        theme::Colour,
    },
};

/// Seconds for one glide, with the rest at its end, at normal speed.
const GLIDE: f32 = 1.1;
const GLIDES: f32 = 2.0;

/// Shows the move that a hint or a review suggests.
#[derive(Default)]
pub struct GhostPlugin;

impl Plugin for GhostPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Startup, spawn).add_systems(Update, show.in_set(Frame::Present));
    }
}

#[derive(Component, Clone, Copy)]
enum Part {
    /// The card at this place in the hinted run.
    Ghost(usize),
    SourceRing,
    TargetRing,
}

fn spawn(mut commands: Commands) {
    let ghosts = (0..Rank::KING.value().into()).map(Part::Ghost);
    let parts = ghosts.chain([Part::SourceRing, Part::TargetRing]);
    commands.spawn_batch(parts.map(|part| (part, blank_sprite(), Visibility::Hidden)));
}

fn show(
    mut parts: Query<(Entity, &Part, &mut Sprite, &mut Visibility)>,
    table: Res<ShownTableResource>,
    screens: Res<ScreenStack>,
    hint: Option<Res<HintResource>>,
    review: Option<Res<ReviewResource>>,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
    drag: Res<DragState>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let hint = match screens.shows_replay() {
        true => review.and_then(|review| review.better),
        false => hint.and_then(|hint| hint.0),
    };
    let hint = hint.filter(|_| drag.0.is_none() && !screens.hides_cards());
    let resolved = hint.and_then(|(mv, since)| Some((mv, since, table.board().resolve(mv).ok()?)));
    let Some((mv, since, (from, to, count))) = resolved else {
        for (.., mut visibility) in &mut parts {
            visibility.set_if_neq(Visibility::Hidden);
        }
        return;
    };
    let mut after = table.state.clone();
    after.play(mv).ok();
    let after = after.view();
    let [now, then] = [&table.view, &after].map(|view| Placement { view, layout: &layout });

    let glides = (time.elapsed() - since).as_secs_f32() / (GLIDE * settings.duration_scale());
    let gliding = glides < GLIDES;
    let along = EaseFunction::CubicInOut.sample_clamped(glides.fract() / 0.6);
    let opacity = 0.85 * ((1.0 - glides.fract()) / 0.2).min(1.0);
    if gliding {
        waker.wake();
    }

    let count = if mv == Move::Draw { 1 } else { count };
    let (source, target) = (CardRun { pile: from, count }, CardRun { pile: to, count });
    for (entity, &part, mut sprite, mut visibility) in &mut parts {
        let area = match part {
            // A draw is made on the stock, whichever way its cards go.
            Part::SourceRing if mv == Move::Draw => {
                Some(now.head(CardRun { pile: PileType::Stock, count }))
            }
            Part::TargetRing if mv == Move::Draw => None,
            Part::SourceRing => Some(now.run(source)),
            Part::TargetRing => Some(now.head(CardRun { count: 1, ..target })),
            Part::Ghost(index) => (gliding && index < count).then(|| {
                let start = now.card(from, now.start(source) + index).min;
                layout.card_at(start.lerp(then.card(to, then.start(target) + index).min, along))
            }),
        };
        visibility.set_if_neq(visible_if(area.is_some()));
        match (part, area) {
            (_, None) => {}
            (Part::Ghost(index), Some(area)) => {
                let card = table.board().pile(from)[now.start(source) + index];
                let face = Picture::Face(card, settings.deck);
                let picture =
                    if mv == Move::Draw { Picture::Back(settings.card_back) } else { face };
                sprite.color = Color::WHITE.with_alpha(opacity);
                let place = Transform::from_translation(translation(area, Depth::Flying.z(index)));
                commands.entity(entity).insert((Artwork::card(picture, &layout), place));
            }
            (_, Some(area)) => {
                sprite.color = settings.theme().colour(Colour::Gold);
                commands.entity(entity).insert(ring(
                    &mut sprite,
                    area,
                    Depth::Glows.z(0) - 1.0,
                    &layout,
                ));
            }
        }
    }
}
