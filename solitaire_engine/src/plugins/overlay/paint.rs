//! Gives each node the colours of the theme in force.

use bevy::{prelude::*, text::TextCursorStyle};

use crate::{
    contract::SettingsResource,
    kit::theme::{BackgroundPaint, BorderPaint, Colour, Surface, TextPaint},
};

pub fn apply(
    mut texts: Query<(&TextPaint, &Surface, &mut TextColor)>,
    mut symbols: Query<(&TextPaint, &Surface, &mut ImageNode)>,
    mut backgrounds: Query<(&BackgroundPaint, Option<&Surface>, &mut BackgroundColor)>,
    mut edges: Query<(&BorderPaint, &Surface, &mut BorderColor)>,
    mut carets: Query<(&Surface, &mut TextCursorStyle)>,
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
    for (&surface, mut caret) in &mut carets {
        caret.color = theme.fill(Colour::Cursor, surface);
        caret.selection_color = caret.color.with_alpha(0.35);
        caret.unfocused_selection_color = Color::NONE;
    }
    for (paint, &surface, mut colour) in &mut edges {
        colour.set_if_neq(BorderColor::all(theme.fill(paint.0, surface)));
    }
}
