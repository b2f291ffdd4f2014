//! Ferrous Solitaire: the command line, the window and the log.

mod advice;

use std::{path::PathBuf, process::ExitCode, sync::Arc};

use bevy::{
    app::PanicHandlerPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::WindowResizeConstraints,
};
use clap::Parser;
use solitaire_engine::{
    Launch, SolitairePlugins,
    contract::{DealNumber, DrawMode, default_folder},
    kit::layout::MIN_WINDOW,
};

/// Klondike solitaire. With no options, it carries on the game that you left.
#[derive(Parser)]
#[command(name = "ferrous-solitaire", version)]
struct Arguments {
    /// Deal this number, from 1 to 2147483647. Undo brings back the game that was on the table
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    deal: Option<DealNumber>,
    /// Draw this many cards at a time, from now on
    #[arg(long, value_name = "1|3", value_parser = draw_mode)]
    draw: Option<DrawMode>,
    /// Keep games and settings in this folder, in place of the usual one
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

fn draw_mode(count: &str) -> Result<DrawMode, &'static str> {
    let count = count.trim().parse::<u64>().ok();
    count.and_then(|count| count.try_into().ok()).ok_or("draw must be 1 or 3")
}

fn main() -> ExitCode {
    let Arguments { deal, draw, data_dir } = Arguments::parse();
    advice::replace_known_panics();

    let clock = Arc::new(|| chrono::Local::now().fixed_offset());
    let launch = match Launch::open(data_dir.or_else(default_folder), clock, rand::random()) {
        Ok(launch) => Launch {
            deal,
            draw,
            locales: sys_locale::get_locales().collect(),
            keyring: true,
            ..launch
        },
        Err(already_running) => {
            eprintln!("{already_running}");
            return ExitCode::FAILURE;
        }
    };

    let bevy = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window(&launch)), ..default() })
        .set(LogPlugin { level: Level::WARN, filter: QUIET.into(), ..default() })
        // Both would put frames between an input and its picture, and the game sleeps in between.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>()
        .disable::<PanicHandlerPlugin>();
    match App::new().insert_resource(launch).add_plugins((bevy, SolitairePlugins)).run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => code.get().into(),
    }
}

/// Warnings about drivers and desktops, on which a player cannot act. `RUST_LOG` brings them back.
const QUIET: &str =
    "wgpu=error,naga=error,winit=error,bevy_render=error,bevy_winit=error,bevy_egui=error";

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
