//! Keeps a panel from shrinking as it is browsed, which would pull its controls from the pointer.

use bevy::prelude::*;

use crate::{
    contract::{Screen, ScreenStack},
    kit::layout::{Layout, LayoutResource},
};

/// A panel whose contents come and go with its filters or pages.
#[derive(Component)]
pub struct KeepsHeight;

/// The tallest that the top screen has been in this layout, in interface units.
#[derive(Resource, Default)]
pub struct Tallest(Option<(Screen, Layout, f32)>);

pub fn measure(
    panel: Query<&ComputedNode, With<KeepsHeight>>,
    mut tallest: ResMut<Tallest>,
    screens: Res<ScreenStack>,
    layout: Res<LayoutResource>,
) {
    let height = panel.single().ok().map(|panel| panel.size().y * panel.inverse_scale_factor);
    tallest.0 = screens.top().zip(height).map(|(screen, height)| (screen, layout.0, height));
}

pub fn hold(
    panel: Single<&mut Node, With<KeepsHeight>>,
    tallest: Res<Tallest>,
    screens: Res<ScreenStack>,
    layout: Res<LayoutResource>,
) {
    let held = tallest.0.filter(|&(screen, of, _)| Some(screen) == screens.top() && of == layout.0);
    let least = held.map_or(auto(), |(.., height)| px(height));
    panel.into_inner().map_unchanged(|node| &mut node.min_height).set_if_neq(least);
}
