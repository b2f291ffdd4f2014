//! Bevy's `CorePipelinePlugin`, without its 3D half, whose shaders take a tenth of the launch.

use std::path::Path;

use bevy::{
    asset::io::embedded::EmbeddedAssetRegistry,
    core_pipeline::{
        FullscreenShader, blit::BlitPlugin, core_2d::Core2dPlugin, schedule::camera_driver,
        tonemapping::TonemappingPlugin, upscaling::UpscalingPlugin,
    },
    prelude::*,
    render::{
        RenderApp,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
};

/// Where [`FullscreenShader`] looks for its source.
const SHADER_PATH: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

/// Draws 2D cameras.
pub struct Pipeline2dPlugin;

impl Plugin for Pipeline2dPlugin {
    fn build(&self, app: &mut App) {
        let (path, shader) = (Path::new(SHADER_PATH), include_bytes!("fullscreen.wgsl"));
        app.world().resource::<EmbeddedAssetRegistry>().insert_asset(path.into(), path, shader);
        app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
        app.add_systems(Last, drop_meshes.run_if(run_once));
        let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
        render_app.init_resource::<FullscreenShader>().add_systems(
            RenderGraph,
            (
                camera_driver.in_set(RenderGraphSystems::Render),
                submit.in_set(RenderGraphSystems::Submit),
            ),
        );
    }
}

/// Bevy makes one mesh that the game never draws, and would set aside 8 MiB to place it.
fn drop_meshes(mut meshes: ResMut<Assets<Mesh>>) {
    let ids: Vec<_> = meshes.ids().collect();
    ids.into_iter().for_each(|id| _ = meshes.remove(id));
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
