//! Gives each node the colours of the theme in force.

use bevy::prelude::*;

use crate::{
    contract::SettingsResource,
    kit::theme::{BackgroundPaint, BorderPaint, Colour, Surface, TextPaint, Theme},
};

/// How much bolder dark letters are made, as blending in linear light thins them.
const DARK_INK_WEIGHT: u16 = 150;

/// Tells each new node what it lies on. This comes before the layout, as it changes text's width.
pub fn hand_down_surfaces(
    mut new: Query<(Entity, Option<(&TextPaint, &mut TextFont)>), Added<Node>>,
    surfaces: Query<&Surface>,
    parents: Query<&ChildOf>,
    mut commands: Commands,
) {
    for (node, text) in &mut new {
        let mut lineage = [node].into_iter().chain(parents.iter_ancestors(node));
        let surface = lineage.find_map(|it| surfaces.get(it).ok()).copied().unwrap_or_default();
        commands.entity(node).try_insert(surface);
        if let Some((paint, mut font)) = text
            && Theme::Standard.ink(paint.0, surface).luminance() < 0.2
            && paint.0 != Colour::Disabled
        {
            font.weight.0 += DARK_INK_WEIGHT;
        }
    }
}

pub fn apply(
    mut texts: Query<(&TextPaint, &Surface, &mut TextColor)>,
    mut symbols: Query<(&TextPaint, &Surface, &mut ImageNode)>,
    mut backgrounds: Query<(&BackgroundPaint, Option<&Surface>, &mut BackgroundColor)>,
    mut edges: Query<(&BorderPaint, &Surface, &mut BorderColor)>,
    settings: Res<SettingsResource>,
) {
    let theme = settings.theme();
    for (paint, &surface, mut colour) in &mut texts {
        colour.set_if_neq(TextColor(theme.ink(paint.0, surface)));
    }
    for (paint, &surface, image) in &mut symbols {
        image.map_unchanged(|image| &mut image.color).set_if_neq(theme.ink(paint.0, surface));
    }
    for (paint, surface, mut colour) in &mut backgrounds {
        colour
            .set_if_neq(BackgroundColor(theme.fill(paint.0, surface.copied().unwrap_or_default())));
    }
    for (paint, &surface, mut colour) in &mut edges {
        colour.set_if_neq(BorderColor::all(theme.fill(paint.0, surface)));
    }
}
