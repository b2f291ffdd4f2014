//! A darker strip under piles that lie beside the columns, so that none is taken for a column.

use bevy::prelude::*;
use solitaire_core::PileType;

use crate::{
    contract::{ScreenStack, ShownTableResource},
    kit::{
        artwork::visible_if,
        depth::Depth,
        layout::{LayoutResource, translation},
        placement::Placement,
    },
};

const SHADE: Color = Color::srgba(0.0, 0.0, 0.0, 0.55);

#[derive(Component)]
pub struct Tray;

pub fn spawn(mut commands: Commands) {
    commands.spawn((Tray, Sprite::from_color(SHADE, Vec2::ONE), Visibility::Hidden));
}

pub fn show(
    mut tray: Single<(&mut Transform, &mut Visibility), With<Tray>>,
    table: Res<ShownTableResource>,
    layout: Res<LayoutResource>,
    screens: Res<ScreenStack>,
) {
    let stock = Placement { view: &table.view, layout: &layout }.outline(PileType::Stock);
    let mut area = layout.table;
    if layout.arrangement.mirrored {
        area.min.x = stock.min.x - layout.gap_between_piles() / 2.0;
    } else {
        area.max.x = stock.max.x + layout.gap_between_piles() / 2.0;
    }
    let place = Transform::from_translation(translation(area, Depth::Felt.z(1)));
    tray.0.set_if_neq(place.with_scale(area.size().extend(1.0)));
    let is_beside = layout.arrangement.rows_above_columns == 0;
    tray.1.set_if_neq(visible_if(is_beside && !screens.hides_cards()));
}
