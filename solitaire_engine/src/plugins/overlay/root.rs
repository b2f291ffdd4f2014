//! The top node of a screen, and how far its body scrolls.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

/// The root of the screen that shows.
#[derive(Component)]
#[require(TabGroup = TabGroup::modal())]
pub struct ScreenRoot;

/// The track of its scrollbar.
#[derive(Component)]
pub struct ScrollTrack;

/// How far a scroll area can scroll, in interface units.
pub fn scroll_range(body: &ComputedNode) -> f32 {
    (body.content_size().y - body.size().y).max(0.0) * body.inverse_scale_factor
}
