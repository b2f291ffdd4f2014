//! Everything on the table but the cards: the felt, the piles' markers and what lights up.

mod draw_button;
mod glow;
mod labels;

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*};
use solitaire_core::{DeckStyle, EmptyMark, PileType, Rank};

use crate::{
    contract::{
        ApplyRequests, Frame, GameStateResource, PeekResource, PileMarker, ScreenStack,
        SelectionResource, SettingsResource, ShowTable, ShownReplay, ShownTableResource,
    },
    kit::{
        art::{ENGLISH_LETTERS, Picture},
        artwork::{Artwork, blank_sprite, visible_if},
        depth::Depth,
        layout::{Arrangement, LayoutResource, MIN_WINDOW, compute_layout, translation},
        placement::Placement,
        ui::AddWidget,
    },
};

/// What shows until the felt is ready.
const FELT: Color = Color::srgb_u8(0x0f, 0x51, 0x32);

/// Fits the table to the window, and draws it.
#[derive(Default)]
pub struct TablePlugin;

impl Plugin for TablePlugin {
    fn build(&self, app: &mut App) {
        let shown =
            ShownTableResource::new(app.world().resource::<GameStateResource>().state(), false);
        app.insert_resource(shown)
            .insert_resource(LayoutResource(compute_layout(MIN_WINDOW, 1.0, default())))
            .insert_resource(ClearColor(FELT))
            .add_systems(Startup, (spawn, glow::spawn))
            .add_systems(ApplyRequests, follow_the_game.in_set(ShowTable))
            .add_systems(
                Update,
                (spawn_markers, labels::spawn).in_set(Frame::Place).run_if(has_other_piles),
            )
            .add_widget(draw_button::button)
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
}

fn follow_the_game(
    mut shown: ResMut<ShownTableResource>,
    game: Res<GameStateResource>,
    replay: ShownReplay,
) {
    let state = replay.get().and_then(|replay| replay.state.as_ref()).unwrap_or(game.state());
    let shows_hidden = replay.get().is_some_and(|replay| replay.shows_hidden);
    if (&shown.state, shown.shows_hidden) != (state, shows_hidden) {
        *shown = ShownTableResource::new(state, shows_hidden);
    }
}

/// Whether the table's piles are not those of the last frame, as when another variant has come.
fn has_other_piles(table: Res<ShownTableResource>, mut known: Local<Vec<PileType>>) -> bool {
    let piles: Vec<PileType> = table.view.piles.iter().map(|pile| pile.place.pile).collect();
    std::mem::replace(&mut *known, piles) != *known
}

fn spawn_markers(
    old: Query<Entity, With<PileMarker>>,
    table: Res<ShownTableResource>,
    mut commands: Commands,
) {
    old.iter().for_each(|marker| commands.entity(marker).despawn());
    for pile in &table.view.piles {
        commands.spawn((PileMarker(pile.place.pile), blank_sprite()));
    }
}

fn fit_window(
    window: Single<&Window>,
    mut layout: ResMut<LayoutResource>,
    mut ui: ResMut<UiScale>,
    settings: Res<SettingsResource>,
    screens: Res<ScreenStack>,
    table: Res<ShownTableResource>,
    hand: Res<SelectionResource>,
    peek: Res<PeekResource>,
) {
    let arrangement = Arrangement {
        has_replay: screens.shows_replay(),
        has_graph: screens.replay().is_some_and(|(_, behaviour)| behaviour.has_graph),
        mirrored: settings.left_handed,
        large_index: settings.deck == DeckStyle::LargeIndex,
        interface_scale: f32::from(settings.interface_scale) / 100.0,
        ..Arrangement::for_grid(table.view.grid)
    };
    let mut fitted = compute_layout(window.size(), window.scale_factor(), arrangement);
    fitted.looked_at =
        Placement { view: &table.view, layout: &fitted }.looked_at(hand.cursor, peek.pointer);
    if layout.set_if_neq(LayoutResource(fitted)) && ui.0 != fitted.ui_scale {
        ui.0 = fitted.ui_scale;
    }
}

fn lay_felt(
    mut felt: Single<(Entity, &mut Sprite), With<Felt>>,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
    mut commands: Commands,
) {
    let area = Rect::from_corners(Vec2::ZERO, layout.window);
    felt.1.color = settings.felt_tint();
    commands.entity(felt.0).insert((
        Artwork { picture: Picture::Table(settings.table), size: layout.window },
        Transform::from_translation(translation(area, Depth::Felt.z(0))),
    ));
}

fn mark_piles(
    markers: Query<(Entity, &PileMarker)>,
    layout: Res<LayoutResource>,
    table: Res<ShownTableResource>,
    screens: Res<ScreenStack>,
    mut commands: Commands,
) {
    for (entity, marker) in &markers {
        let Some(pile) = table.view.pile(marker.0) else { continue };
        let area = layout.bottom_card(pile.place);
        let picture = match (pile.mark, table.board().base_rank()) {
            (EmptyMark::Suit(suit), rank) if rank != Rank::ACE => {
                Picture::BaseMarker(suit, rank, ENGLISH_LETTERS)
            }
            // Rows that score are outlined, so that they can be seen to have been cleared.
            (EmptyMark::Hidden, _) if !table.board().description().points.rows.is_empty() => {
                Picture::Outline
            }
            (mark, _) => Picture::marker(mark),
        };
        commands.entity(entity).insert((
            Artwork::card(picture, &layout),
            Transform::from_translation(translation(area, Depth::Markers.z(0))),
            visible_if(!screens.hides_cards()),
        ));
    }
}
