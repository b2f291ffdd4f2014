//! Sets up egui, which draws the toasts and the plots.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet,
    EguiPreUpdateSet,
    egui::{FontData, FontDefinitions, FontFamily},
};

use crate::{
    contract::{AfterLayout, Frame, Waker},
    kit::theme::FONT,
};

/// bevy_egui, in the game's theme.
#[derive(Default)]
pub struct EguiSetupPlugin;

impl Plugin for EguiSetupPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(EguiPlugin { bindless_mode_array_size: None, ..default() })
            .insert_resource(EguiGlobalSettings {
                enable_cursor_icon_updates: false,
                enable_ime: false,
                ..default()
            })
            // Plots are drawn where this frame's layout has put their nodes.
            .configure_sets(PostUpdate, EguiPostUpdateSet::EndPass.after(AfterLayout))
            .add_systems(
                PreUpdate,
                ignore_input
                    .after(EguiPreUpdateSet::ProcessInput)
                    .before(EguiPreUpdateSet::BeginPass),
            )
            .add_systems(
                PostUpdate,
                wake_for_new_letters
                    .after(EguiPostUpdateSet::EndPass)
                    .before(EguiPostUpdateSet::ProcessOutput),
            )
            .add_systems(Update, set_fonts.in_set(Frame::Present));
    }
}

fn set_fonts(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut contexts {
        let mut fonts = FontDefinitions::empty();
        fonts.font_data.insert("text".into(), Arc::new(FontData::from_static(FONT)));
        for family in [FontFamily::Proportional, FontFamily::Monospace] {
            fonts.families.insert(family, vec!["text".into()]);
        }
        context.get_mut().set_fonts(fonts);
    }
}

/// Nothing that egui draws can be operated. Besides, bevy_egui makes up an event in every frame,
/// and egui answers each event by asking for another frame.
fn ignore_input(mut inputs: Query<&mut EguiInput>) {
    inputs.iter_mut().for_each(|mut input| input.events.clear());
}

/// Letters that egui has not drawn before show only from the next frame.
fn wake_for_new_letters(outputs: Query<&EguiFullOutput>, waker: Res<Waker>) {
    if outputs.iter().flat_map(|output| &output.0).any(|output| !output.textures_delta.is_empty()) {
        waker.wake();
    }
}
