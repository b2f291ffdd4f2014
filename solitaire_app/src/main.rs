//! Ferrous Solitaire: the command line, the window and the log.

// Windows would open a console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod allocator;
mod arguments;
mod console;
mod failure;
mod graphics;
mod leaving;
mod platform;
mod restart;
mod single_instance;
#[cfg(target_os = "linux")]
mod wayland;

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use solitaire_engine::{
    common::failure::{Failure, Mishap},
    kit::text::closest_language,
    launch::{AlreadyRunning, Launch, default_folder},
};

use self::{arguments::Arguments, failure::Failures, restart::Restart};

/// How long a restarted program waits for the one before it to let go of the data folder.
const HANDOVER_TIME: Duration = Duration::from_secs(10);

fn main() -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    allocator::return_large_blocks();
    let arguments = Arguments::read().unwrap_or_else(|answer| console::answer_and_exit(&answer));
    let folder = arguments.data_dir.clone().or_else(default_folder);
    let locales: Vec<String> = sys_locale::get_locales().collect();
    let restart = Restart::inherited();

    let patience = if restart.is_some() { HANDOVER_TIME } else { Duration::ZERO };
    // The player may have changed since the game was first seen.
    let was_playing = restart.as_ref().is_some_and(|restart| restart.was_playing);
    let shared = arguments.sync_folder.as_deref().filter(|_| !was_playing);
    let opened = open(folder.as_deref(), shared, patience);
    let Ok(mut launch) = opened.map_err(|other| give_way(other, &locales)) else {
        return ExitCode::FAILURE;
    };
    let restart = restart.unwrap_or(Restart { is_first_launch: launch.is_first, ..default() });
    if !restart.has_dealt {
        let player = launch.players.as_ref().map(|players| players.current().folder.clone());
        let flags = arguments.flags(player.as_deref());
        launch.flags = flags.unwrap_or_else(|answer| console::answer_and_exit(&answer));
    }
    launch.mishaps.extend(folder.as_deref().and_then(failure::unseen_crash).map(Mishap::Crash));
    launch.mishaps.extend(was_playing.then_some(Mishap::GraphicsRestarted));
    let launch = Launch { is_first: restart.is_first_launch, locales, keyring: true, ..launch };
    play(launch, folder, restart)
}

fn open(
    folder: Option<&Path>,
    shared: Option<&Path>,
    patience: Duration,
) -> Result<Launch, AlreadyRunning> {
    let (start, clock) = (Instant::now(), Arc::new(|| chrono::Local::now().fixed_offset()));
    let launch = loop {
        match Launch::open(
            folder.map(Into::into),
            shared.map(Into::into),
            clock.clone(),
            rand::random(),
        ) {
            Err(_) if start.elapsed() < patience => sleep(Duration::from_millis(50)),
            opened => break opened?,
        }
    };
    // Where the filesystem has no locks, only an answer tells that another copy is running.
    let may_be_shared = !launch.store.is_locked() && patience.is_zero();
    match folder.filter(|it| may_be_shared && single_instance::raise_other_copy(it)) {
        Some(folder) => Err(AlreadyRunning(folder.into())),
        None => Ok(launch),
    }
}

/// Brings the other copy to the front. If it cannot be reached, a dialog says why nothing opens.
fn give_way(other: AlreadyRunning, locales: &[String]) {
    console::attach();
    if single_instance::raise_other_copy(&other.0) {
        console::print(&other.to_string());
    } else {
        failure::explain(&Failure::FolderInUse(other.0), "", closest_language(locales));
    }
}

fn play(launch: Launch, folder: Option<PathBuf>, restart: Restart) -> ExitCode {
    let failures = Failures::new(&launch, folder.clone(), restart);
    failure::handle_panics(failures.clone());
    let mut app = App::new();
    graphics::watch(failures.clone(), launch.waker.clone(), &mut app);
    platform::add_to(&mut app, &launch, graphics::settings(&failures, folder.as_deref()));
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    allocator::trim_after_pictures(&mut app);
    leaving::close_with_the_desktop(&launch, &mut app);
    if let Some(folder) = folder {
        let (waker, threads) = (launch.waker.clone(), launch.store.threads());
        single_instance::listen_for_other_copies(&folder, waker, threads, &mut app);
    }
    match app.add_plugins(launch).run() {
        AppExit::Success => ExitCode::SUCCESS,
        // The event loop has failed. Unless the desktop has gone, its compositor has most likely
        // refused what this adapter drew.
        AppExit::Error(_) => failures.graphics_failed("the desktop closed the connection"),
    }
}
