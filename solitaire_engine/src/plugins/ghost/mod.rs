//! Marked moves as ghosts that glide to their targets, with rings and an arrow that stay.

mod playback;

use bevy::prelude::*;

use self::playback::{Ghost, GhostLook, Scene};
use crate::{
    contract::{
        DragState, Frame, HintResource, ReviewResource, ScreenStack, SettingsResource,
        ShownTableResource, Waker,
    },
    kit::{
        art::Picture,
        artwork::{Artwork, blank_sprite, ring, visible_if},
        depth::Depth,
        layout::{Layout, LayoutResource, translation},
        theme::Colour,
    },
};

/// Enough for the longest run with its shade, and for what a few more moves leave.
const MOST_GHOSTS: usize = 48;

/// Shows the moves that the coach or a review speaks of.
#[derive(Default)]
pub struct GhostPlugin;

impl Plugin for GhostPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Startup, spawn).add_systems(Update, show.in_set(Frame::Present));
    }
}

/// What a sprite shows of the scene.
#[derive(Component, Clone, Copy)]
enum Part {
    Ghost(usize),
    Ring(usize),
    Arrow,
}

fn spawn(mut commands: Commands) {
    let parts =
        (0..MOST_GHOSTS).map(Part::Ghost).chain([Part::Ring(0), Part::Ring(1), Part::Arrow]);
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
    let marked = match screens.shows_replay() {
        true => review.as_ref().and_then(|review| review.better.as_ref()),
        false => hint.as_ref().and_then(|hint| hint.0.as_ref()),
    };
    let marked = marked.filter(|_| drag.0.is_none() && !screens.hides_cards());
    let scene = marked.map(|marked| {
        let seconds = (time.elapsed() - marked.since).as_secs_f32();
        Scene::at(seconds, settings.duration_scale(), marked, &table, &layout)
    });
    let scene = scene.unwrap_or_default();
    if scene.is_moving {
        waker.wake();
    }

    let is_mistake = marked.is_some_and(|marked| marked.is_mistake);
    let ring_colour = if is_mistake { Colour::Mistake } else { Colour::Gold };
    for (entity, &part, mut sprite, mut visibility) in &mut parts {
        match part {
            Part::Ghost(index) => {
                let ghost = scene.ghosts.get(index);
                visibility.set_if_neq(visible_if(ghost.is_some()));
                let Some(&Ghost { look, area, opacity }) = ghost else { continue };
                let (picture, tint) = match look {
                    GhostLook::Face(card) => (Picture::Face(card, settings.deck), Color::WHITE),
                    GhostLook::Back => (Picture::Back(settings.card_back), Color::WHITE),
                    GhostLook::Shade => (Picture::Back(settings.card_back), Color::BLACK),
                };
                sprite.color = tint.with_alpha(opacity);
                let place = Transform::from_translation(translation(area, Depth::Flying.z(index)));
                commands.entity(entity).insert((Artwork::card(picture, &layout), place));
            }
            Part::Ring(index) => {
                let area = scene.rings.get(index);
                visibility.set_if_neq(visible_if(area.is_some()));
                let Some(&area) = area else { continue };
                sprite.color = settings.theme().colour(ring_colour);
                let z = Depth::Glows.z(0) - 1.0;
                commands.entity(entity).insert(ring(&mut sprite, area, z, &layout));
            }
            Part::Arrow => {
                // The arrow takes over from the ghosts, and is drawn while they still glide.
                let shows = scene.rings.len() == 2 && !scene.is_moving;
                visibility.set_if_neq(visible_if(shows));
                let [source, target] = scene.rings[..] else { continue };
                sprite.color =
                    if is_mistake { settings.theme().colour(ring_colour) } else { Color::WHITE };
                sprite.flip_y = target.center().x < source.center().x;
                commands.entity(entity).insert(arrow(source, target, &layout));
            }
        }
    }
}

/// An arrow between the lower parts of two areas, where it hides no card's rank.
fn arrow(source: Rect, target: Rect, layout: &Layout) -> (Artwork, Transform) {
    let [from, to] =
        [source, target].map(|area| Vec2::new(area.center().x, area.max.y - layout.card.y * 0.12));
    let size = Vec2::new(from.distance(to), layout.card.x * 0.85).round();
    let middle = Rect::from_center_size(from.midpoint(to), size);
    let place = Transform::from_translation(translation(middle, Depth::Flying.z(MOST_GHOSTS)));
    // The window's y runs down, and the world's runs up.
    let turn = Quat::from_rotation_z(-(to - from).to_angle());
    (Artwork { picture: Picture::Arrow, size }, place.with_rotation(turn))
}
