//! Everything on the table but the cards: the felt, the piles' markers and what lights up.

mod glow;
mod labels;

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*};
use solitaire_core::{Board, DeckStyle, Move, PileType};

use crate::{
    contract::*,
    kit::{
        art::{Marker, Picture},
        artwork::{Artwork, blank_sprite, shown_if},
        depth::Depth,
        layout::{Arrangement, MIN_WINDOW, compute_layout, translation},
    },
};

/// What shows until the felt is ready.
const FELT: Color = Color::srgb_u8(0x0f, 0x51, 0x32);

/// Fits the table to the window, and draws it.
#[derive(Default)]
pub struct TablePlugin;

impl Plugin for TablePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(LayoutResource(compute_layout(MIN_WINDOW, 1.0, default())))
            .insert_resource(ClearColor(FELT))
            .add_systems(Startup, (spawn, glow::spawn, labels::spawn))
            .add_systems(Update, fit_window.in_set(Frame::Poll))
            // Again, as input may have changed the settings.
            .add_systems(Update, fit_window.after(Frame::Settle).before(Frame::Place))
            .add_systems(
                Update,
                (lay_felt, mark_piles, glow::show, labels::show).in_set(Frame::Present),
            );
    }
}

#[derive(Component)]
struct Felt;

fn spawn(mut commands: Commands) {
    // The origin is the window's top left. Edges are smoothed in the pictures, so MSAA adds nothing.
    let viewport_origin = Vec2::Y;
    let projection =
        OrthographicProjection { viewport_origin, ..OrthographicProjection::default_2d() };
    commands.spawn((Camera2d, Projection::from(projection), Msaa::Off, Tonemapping::None));
    commands.spawn((Felt, blank_sprite()));
    commands.spawn_batch(PileType::all().map(|pile| (PileMarker(pile), blank_sprite())));
}

fn fit_window(
    window: Single<&Window>,
    mut layout: ResMut<LayoutResource>,
    mut ui: ResMut<UiScale>,
    settings: Res<SettingsResource>,
    screens: Res<ScreenStack>,
) {
    let arrangement = Arrangement {
        tall_bar: screens.top() == Some(Screen::Review),
        mirrored: settings.left_handed,
        large_index: settings.deck == DeckStyle::LargeIndex,
        interface_scale: f32::from(settings.interface_scale) / 100.0,
    };
    if layout.set_if_neq(LayoutResource(compute_layout(
        window.size(),
        window.scale_factor(),
        arrangement,
    ))) {
        ui.0 = layout.ui_scale;
    }
}

fn lay_felt(
    mut felt: Single<(Entity, &mut Sprite), With<Felt>>,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
    mut commands: Commands,
) {
    let area = Rect::from_corners(Vec2::ZERO, layout.window);
    // In high contrast, the table is all but black.
    felt.1.color =
        if settings.high_contrast { Color::srgb(0.35, 0.35, 0.35) } else { Color::WHITE };
    commands.entity(felt.0).insert((
        Artwork { picture: Picture::Table(settings.table), size: layout.window },
        Transform::from_translation(translation(area, Depth::Felt.z(0))),
    ));
}

fn mark_piles(
    markers: Query<(Entity, &PileMarker)>,
    layout: Res<LayoutResource>,
    game: Stage,
    mut commands: Commands,
) {
    for (entity, &PileMarker(pile)) in &markers {
        commands.entity(entity).insert((
            Artwork::card(Picture::Marker(marker(pile, game.board())), &layout),
            Transform::from_translation(translation(layout.slot(pile), Depth::Markers.z(0))),
            shown_if(!game.is_hidden()),
        ));
    }
}

fn marker(pile: PileType, board: &Board) -> Marker {
    match pile {
        PileType::Stock if board.recycles_left() == Some(0) => Marker::Spent,
        PileType::Stock if board.resolve(Move::Draw).is_ok() => Marker::Recycle,
        PileType::Stock | PileType::Waste | PileType::Cell(_) | PileType::Completed(_) => {
            Marker::Plain
        }
        PileType::Foundation(suit) => Marker::Foundation(suit),
        PileType::Tableau(_) => Marker::King,
    }
}
