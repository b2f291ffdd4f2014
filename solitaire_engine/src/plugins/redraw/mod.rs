//! Without a graphics card, draws only the parts of the window that have changed.
//!
//! In software, drawing the whole window takes two or three frames' time. So the
//! camera keeps its last picture, and draws over it where a sprite, a node or a letter differs.
//! Those and egui are all that is compared, so meshes, gradients and box shadows cannot be used.

mod areas;
mod changes;
mod passes;
#[cfg(target_os = "linux")]
mod x11;

use bevy::{
    core_pipeline::upscaling::upscaling,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems, camera::CameraRenderGraph, renderer::RenderAdapterInfo,
    },
};
use bevy_egui::render::{egui_pass, prepare_egui_pass};

use self::passes::SkipsSwapChain;

/// Gives the camera passes of its own, in place of Bevy's.
#[derive(Default)]
pub struct RedrawPlugin;

/// The camera's passes.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Redraw;

impl Plugin for RedrawPlugin {
    fn build(&self, app: &mut App) {
        let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
        render_app
            .init_resource::<areas::ChangedAreas>()
            .init_resource::<passes::AreasToDraw>()
            .add_systems(Render, changes::find.in_set(RenderSystems::Queue).run_if(is_software))
            .add_systems(Render, passes::drop_depth_test.in_set(RenderSystems::PhaseSort))
            .add_systems(
                Redraw,
                (
                    passes::take_areas.run_if(is_software),
                    passes::draw,
                    prepare_egui_pass,
                    egui_pass,
                    upscaling.run_if(not(resource_exists::<SkipsSwapChain>)),
                )
                    .chain(),
            );
        #[cfg(target_os = "linux")]
        x11::add_to(render_app);
        app.add_observer(|added: On<Add, Camera2d>, mut commands: Commands| {
            commands.entity(added.entity).insert(CameraRenderGraph::new(Redraw));
        });
    }
}

/// A graphics card draws the whole window each time.
fn is_software(adapter: Res<RenderAdapterInfo>) -> bool {
    adapter.device_type == wgpu::DeviceType::Cpu
}
