//! Bevy's own plugins, set up for a card game: the window, the renderer, the threads and the log.

use bevy::{
    a11y::AccessibilityPlugin,
    camera::CameraPlugin,
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    input_focus::InputFocusPlugin,
    log::{Level, LogPlugin},
    mesh::MeshPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    sprite::SpritePlugin,
    sprite_render::SpriteRenderPlugin,
    text::TextPlugin,
    time::TimePlugin,
    ui::UiPlugin,
    ui_render::UiRenderPlugin,
    ui_widgets::{ScrollAreaPlugin, ScrollbarPlugin},
    window::{WindowMode, WindowResizeConstraints},
    winit::WinitPlugin,
};
use solitaire_engine::{Launch, kit::layout::MIN_WINDOW};

use crate::graphics::{self, Pipeline2dPlugin};

/// Warnings about drivers and desktops, on which a player cannot act. `RUST_LOG` brings them back.
const QUIET: &str = "wgpu=error,naga=error,winit=error,bevy_render=error,bevy_winit=error,\
    bevy_egui=error,sctk_adwaita=off,arboard=error";

/// Only those that the game uses: `DefaultPlugins` would link in even the ones it disables.
pub fn add_to(app: &mut App, launch: &Launch, graphics: WgpuSettings) {
    let renderer = RenderPlugin {
        render_creation: graphics.into(),
        // Or a new kind of thing would show some frames after its input.
        synchronous_pipeline_compilation: true,
        ..default()
    };
    if std::env::var_os("RUST_LOG").is_some() {
        crate::console::attach();
    }
    let window = window(launch);
    #[cfg(target_os = "linux")]
    let window = crate::wayland::draw_without_waiting(window, app);
    // The game closes its window itself, as it may have to ask first.
    let window =
        WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
    if launch.settings.full_screen {
        // A window that is made in full screen has no size to go back to.
        app.add_systems(Startup, |mut window: Single<&mut Window>| {
            window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
        });
    }
    app.add_plugins((
        LogPlugin {
            level: Level::WARN,
            filter: QUIET.into(),
            custom_layer: graphics::log_layer,
            ..default()
        },
        // One thread for each of Bevy's three pools, however many cores there are.
        TaskPoolPlugin { task_pool_options: TaskPoolOptions::with_num_threads(1) },
        (FrameCountPlugin, TimePlugin, TransformPlugin, InputPlugin, InputFocusPlugin),
        (window, AccessibilityPlugin),
        (AssetPlugin::default(), WinitPlugin::default()),
        // Without pipelined rendering, which would put a frame between an input and its picture.
        (renderer, ImagePlugin::default(), MeshPlugin, CameraPlugin, Pipeline2dPlugin),
        (SpritePlugin, SpriteRenderPlugin, TextPlugin, UiPlugin, UiRenderPlugin),
        (ScrollAreaPlugin, ScrollbarPlugin, DefaultPickingPlugins),
    ));
}

fn window(launch: &Launch) -> Window {
    let remembered = launch.settings.window.map(|size| UVec2::new(size.width, size.height));
    let size = remembered.unwrap_or(UVec2::new(1280, 800)).max(MIN_WINDOW.as_uvec2());
    let (min_width, min_height) = MIN_WINDOW.into();
    let mut window = Window {
        title: "Ferrous Solitaire".into(),
        name: Some("ferrous-solitaire".into()),
        resolution: size.into(),
        resize_constraints: WindowResizeConstraints { min_width, min_height, ..default() },
        ..default()
    };
    if launch.settings.maximised {
        window.set_maximized(true);
    }
    window
}
