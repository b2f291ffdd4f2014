//! Gives each node the colours of the theme in force.

use bevy::prelude::*;

use crate::{
    contract::SettingsResource,
    kit::theme::{BackgroundPaint, BorderPaint, TextPaint},
};

pub fn apply(
    mut text_colours: Query<(&TextPaint, &mut TextColor)>,
    mut grounds: Query<(&BackgroundPaint, &mut BackgroundColor)>,
    mut edges: Query<(&BorderPaint, &mut BorderColor)>,
    settings: Res<SettingsResource>,
) {
    let theme = settings.theme();
    for (text_colour, mut roots) in &mut text_colours {
        roots.set_if_neq(TextColor(theme.colour(text_colour.0)));
    }
    for (background, mut roots) in &mut grounds {
        roots.set_if_neq(BackgroundColor(theme.colour(background.0)));
    }
    for (edge, mut roots) in &mut edges {
        roots.set_if_neq(BorderColor::all(theme.colour(edge.0)));
    }
}
