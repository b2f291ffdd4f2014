//! The top node of a screen, and how far its body scrolls.

use bevy::prelude::*;

use crate::contract::Screen;

/// The root of the screen that shows.
#[derive(Component)]
pub struct ScreenRoot(pub Screen);

/// How far a scroll area can scroll, in interface units.
pub fn scroll_range(body: &ComputedNode) -> f32 {
    (body.content_size().y - body.size().y).max(0.0) * body.inverse_scale_factor
}
