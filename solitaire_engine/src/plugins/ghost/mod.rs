//! Marked moves as rings and an arrow. Copies of the cards, called ghosts, play a line of moves.

mod labels;
mod playback;

use bevy::prelude::*;

use self::playback::{Ghost, GhostLook, Mark, Scene};
use crate::{
    contract::{
        DragState, Frame, GhostedCardsResource, HintResource, ScreenStack, SettingsResource,
        ShownReplay, ShownTableResource, Waker,
    },
    kit::{
        art::Picture,
        artwork::{Artwork, blank_sprite, ring, visible_if},
        depth::Depth,
        layout::{Layout, LayoutResource, translation},
        theme::Colour,
        ui::AddWidget,
    },
};

/// Enough for the longest run, and for what a few more moves leave.
const MOST_GHOSTS: usize = 48;

/// Shows the moves that the coach or a review speaks of.
#[derive(Default)]
pub struct GhostPlugin;

impl Plugin for GhostPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<GhostedCardsResource>()
            .add_systems(Startup, spawn)
            .add_systems(Update, show.in_set(Frame::Present))
            .add_widget(labels::all);
    }
}

/// What a sprite shows of the scene.
#[derive(Component, Clone, Copy)]
enum Part {
    Ghost(usize),
    Ring { index: usize, of_mistake: bool },
    Arrow { of_mistake: bool },
}

fn spawn(mut commands: Commands) {
    let marks = [false, true].into_iter().flat_map(|of_mistake| {
        let ring = |index| Part::Ring { index, of_mistake };
        [ring(0), ring(1), Part::Arrow { of_mistake }]
    });
    let parts = (0..MOST_GHOSTS).map(Part::Ghost).chain(marks);
    commands.spawn_batch(parts.map(|part| (part, blank_sprite(), Visibility::Hidden)));
}

fn show(
    mut parts: Query<(Entity, &Part, &mut Sprite, &mut Visibility)>,
    table: Res<ShownTableResource>,
    screens: Res<ScreenStack>,
    hint: Option<Res<HintResource>>,
    replay: ShownReplay,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
    drag: Res<DragState>,
    mut ghosted: ResMut<GhostedCardsResource>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let marked = match screens.shows_replay() {
        true => replay.get().and_then(|replay| replay.marked.as_ref()),
        false => hint.as_ref().and_then(|hint| hint.0.as_ref()),
    };
    let marked = marked.filter(|_| drag.0.is_none() && !screens.hides_cards());
    let scene = marked.map(|marked| {
        let seconds = (time.elapsed() - marked.since).as_secs_f32();
        Scene::at(seconds, settings.duration_scale(), marked, &table, &layout)
    });
    let scene = scene.unwrap_or_default();
    ghosted.0.clone_from(&scene.moved);
    if scene.is_moving {
        waker.wake();
    }

    let mistake = marked.and_then(|marked| marked.mistake).filter(|_| !scene.is_moving);
    let mistake = mistake.map(|mv| Mark::on_table(mv, &table, &layout)).unwrap_or_default();
    let good = if screens.shows_replay() { Colour::Better } else { Colour::BrightGold };
    // Beside the move to make, the one not to make is faint.
    let opacity = if scene.mark.rings.is_empty() { 1.0 } else { 0.4 };
    let colour = |of_mistake| match of_mistake {
        true => settings.theme().colour(Colour::Mistake).with_alpha(opacity),
        false => settings.theme().colour(good),
    };
    let mark = |of_mistake| if of_mistake { &mistake } else { &scene.mark };
    for (entity, &part, mut sprite, mut visibility) in &mut parts {
        match part {
            Part::Ghost(index) => {
                let ghost = scene.ghosts.get(index);
                visibility.set_if_neq(visible_if(ghost.is_some()));
                let Some(&Ghost { look, area, .. }) = ghost else { continue };
                let picture = match look {
                    GhostLook::Face(card) => Picture::Face(card, settings.deck.into()),
                    GhostLook::Back => Picture::Back(settings.card_back),
                };
                let place = Transform::from_translation(translation(area, Depth::Flying.z(index)));
                commands.entity(entity).insert((Artwork::card(picture, &layout), place));
            }
            Part::Ring { index, of_mistake } => {
                let area = mark(of_mistake).rings.get(index);
                visibility.set_if_neq(visible_if(area.is_some()));
                let Some(&area) = area else { continue };
                sprite.color = colour(of_mistake);
                // Where both moves use one card, the good one's ring is on top.
                let z = Depth::Glows.z(0) - if of_mistake { 2.0 } else { 1.0 };
                commands.entity(entity).insert(ring(&mut sprite, area, z, &layout));
            }
            Part::Arrow { of_mistake } => {
                // The arrow takes over from the ghosts. Its picture is made while they still glide.
                let ends = mark(of_mistake).arrow;
                visibility.set_if_neq(visible_if(ends.is_some() && !scene.is_moving));
                let Some([from, to]) = ends else { continue };
                sprite.color = colour(of_mistake);
                sprite.flip_y = to.x < from.x;
                let z = Depth::Flying.z(MOST_GHOSTS + usize::from(!of_mistake));
                commands.entity(entity).insert(arrow(from, to, z, &layout));
            }
        }
    }
}

fn arrow(from: Vec2, to: Vec2, z: f32, layout: &Layout) -> (Artwork, Transform) {
    let size = Vec2::new(from.distance(to), layout.card.x * 0.85).round();
    let middle = Rect::from_center_size(from.midpoint(to), size);
    let place = Transform::from_translation(translation(middle, z));
    // The window's y runs down, and the world's runs up.
    let turn = Quat::from_rotation_z(-(to - from).to_angle());
    (Artwork { picture: Picture::Arrow, size }, place.with_rotation(turn))
}
