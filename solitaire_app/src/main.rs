//! Ferrous Solitaire: the command line, the window and the log.

// Windows would open a console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod advice;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod allocator;
mod doorbell;
mod platform;

use std::{path::PathBuf, process::ExitCode, sync::Arc};

use bevy::prelude::*;
use clap::Parser;
use solitaire_engine::{
    Launch, SolitairePlugins,
    contract::{DealNumber, DrawMode, default_folder},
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
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    allocator::return_large_blocks();
    let Arguments { deal, draw, data_dir } = Arguments::parse();
    advice::replace_known_panics();

    let clock = Arc::new(|| chrono::Local::now().fixed_offset());
    let folder = data_dir.or_else(default_folder);
    let launch = match Launch::open(folder.clone(), clock, rand::random()) {
        Ok(launch) => Launch {
            deal,
            draw,
            locales: sys_locale::get_locales().collect(),
            keyring: true,
            ..launch
        },
        Err(already_running) => {
            eprintln!("{already_running}");
            doorbell::ring(&already_running.0);
            return ExitCode::FAILURE;
        }
    };

    let mut app = App::new();
    platform::add_to(&mut app, &launch);
    if let Some(folder) = folder {
        doorbell::answer(&folder, launch.waker.clone(), &mut app);
    }
    match app.insert_resource(launch).add_plugins(SolitairePlugins).run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => code.get().into(),
    }
}
