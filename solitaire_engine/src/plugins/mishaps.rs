//! Tells the player what went wrong before this launch.

use bevy::prelude::*;

use crate::{common::failure::Mishap, contract::ToastKind, kit::text::Strings};

/// Shows a toast for each of these, at the start.
pub struct MishapsPlugin(pub Vec<Mishap>);

impl Plugin for MishapsPlugin {
    fn build(&self, app: &mut App) {
        let mishaps = self.0.clone();
        app.add_systems(Startup, move |strings: Res<Strings>, mut commands: Commands| {
            for mishap in &mishaps {
                commands.trigger(ToastKind::Warning.toast(mishap.in_words(&strings)));
            }
        });
    }
}
