//! Bevy's own plugins, set up for a card game: the window, the renderer, the threads and the log.

use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{MemoryHints, PowerPreference, WgpuFeatures, WgpuSettings},
    },
    window::WindowResizeConstraints,
};
use solitaire_engine::{Launch, kit::layout::MIN_WINDOW};

/// Warnings about drivers and desktops, on which a player cannot act. `RUST_LOG` brings them back.
const QUIET: &str = "wgpu=error,naga=error,winit=error,bevy_render=error,bevy_winit=error,\
    bevy_egui=error,sctk_adwaita=off,arboard=error";
/// Graphics memory is taken in blocks of this size. Anything larger, such as the table, gets a
/// block of its own, which goes back to the system with it.
const MEMORY_BLOCK: u64 = 4 << 20;

pub fn plugins(launch: &Launch) -> PluginGroupBuilder {
    let graphics = WgpuSettings {
        // Cards are no reason to wake a laptop's second graphics chip.
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        // With this, Bevy would compile its 3D culling at every launch.
        disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE),
        memory_hints: MemoryHints::Manual {
            suballocated_device_memory_block_size: MEMORY_BLOCK..MEMORY_BLOCK,
        },
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window(launch)), ..default() })
        .set(LogPlugin { level: Level::WARN, filter: QUIET.into(), ..default() })
        // One thread for each of Bevy's three pools, however many cores there are.
        .set(TaskPoolPlugin { task_pool_options: TaskPoolOptions::with_num_threads(1) })
        // Both would put frames between an input and its picture, and the game sleeps in between.
        .set(RenderPlugin {
            render_creation: graphics.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<PipelinedRenderingPlugin>()
        .disable::<PanicHandlerPlugin>()
}

fn window(launch: &Launch) -> Window {
    let remembered = launch.settings.window.map(|size| UVec2::new(size.width, size.height));
    let size = remembered.unwrap_or(UVec2::new(1280, 800)).max(MIN_WINDOW.as_uvec2());
    let (min_width, min_height) = MIN_WINDOW.into();
    Window {
        title: "Ferrous Solitaire".into(),
        name: Some("ferrous-solitaire".into()),
        resolution: size.into(),
        resize_constraints: WindowResizeConstraints { min_width, min_height, ..default() },
        ..default()
    }
}
