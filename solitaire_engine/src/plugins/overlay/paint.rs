//! Gives each node the colours of the theme in force.

use bevy::prelude::*;

use crate::{
    contract::SettingsResource,
    kit::theme::{Edge, Ground, Ink},
};

pub fn apply(
    mut inks: Query<(&Ink, &mut TextColor)>,
    mut grounds: Query<(&Ground, &mut BackgroundColor)>,
    mut edges: Query<(&Edge, &mut BorderColor)>,
    settings: Res<SettingsResource>,
) {
    let theme = settings.theme();
    for (ink, mut shown) in &mut inks {
        shown.set_if_neq(TextColor(theme.colour(ink.0)));
    }
    for (ground, mut shown) in &mut grounds {
        shown.set_if_neq(BackgroundColor(theme.colour(ground.0)));
    }
    for (edge, mut shown) in &mut edges {
        shown.set_if_neq(BorderColor::all(theme.colour(edge.0)));
    }
}
