//! Gives each node the colours of the theme in force.

use bevy::prelude::*;

use crate::{
    contract::SettingsResource,
    kit::theme::{BackgroundPaint, BorderPaint, TextPaint},
};

pub fn apply(
    mut text_colours: Query<(&TextPaint, &mut TextColor)>,
    mut backgrounds: Query<(&BackgroundPaint, &mut BackgroundColor)>,
    mut edges: Query<(&BorderPaint, &mut BorderColor)>,
    settings: Res<SettingsResource>,
) {
    let theme = settings.theme();
    for (text_colour, mut colour) in &mut text_colours {
        colour.set_if_neq(TextColor(theme.colour(text_colour.0)));
    }
    for (background, mut colour) in &mut backgrounds {
        colour.set_if_neq(BackgroundColor(theme.colour(background.0)));
    }
    for (edge, mut colour) in &mut edges {
        colour.set_if_neq(BorderColor::all(theme.colour(edge.0)));
    }
}
