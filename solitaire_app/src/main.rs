//! Ferrous Solitaire: the command line, the window and the log.

// Windows would open a console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod advice;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod allocator;
mod listening;
mod platform;
#[cfg(unix)]
mod signals;
mod single_instance;

use std::{path::PathBuf, process::ExitCode, sync::Arc};

use bevy::prelude::*;
use clap::{CommandFactory, Parser, ValueEnum, error::ErrorKind};
use solitaire_engine::{
    launch::{
        AlreadyRunning, DealNumber, DrawMode, Launch, ModeKind, Suits, Variant, default_folder,
    },
    plugins::game::StartFlags,
};

/// Klondike, FreeCell and Spider. With no options, it carries on the game that you left.
#[derive(Parser)]
#[command(name = "ferrous-solitaire", version)]
struct Arguments {
    /// Go to this game, and carry it on if it is waiting
    #[arg(long, value_name = "klondike|freecell|spider", value_parser = variant)]
    game: Option<Variant>,
    /// Deal this number, from 1 to 2147483647. Undo brings back the classic game that it replaces
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    deal: Option<DealNumber>,
    /// Go to this mode, and carry on its game if one is waiting
    #[arg(long, value_enum, ignore_case = true)]
    mode: Option<Mode>,
    /// Play Klondike, and draw this many cards at a time from now on
    #[arg(long, value_name = "1|3", value_parser = draw_mode)]
    draw: Option<DrawMode>,
    /// Play Spider, with this many suits from now on
    #[arg(long, value_name = "1|2|4", conflicts_with = "draw")]
    suits: Option<Suits>,
    /// Keep games and settings in this folder, in place of the usual one
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Mode {
    Classic,
    Daily,
    Zen,
    #[value(alias = "time_attack", alias = "time attack", alias = "timeattack")]
    TimeAttack,
    Challenge,
}

impl From<Mode> for ModeKind {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self::Classic,
            Mode::Daily => Self::Daily,
            Mode::Zen => Self::Zen,
            Mode::TimeAttack => Self::TimeAttack,
            Mode::Challenge => Self::Challenge,
        }
    }
}

fn variant(name: &str) -> Result<Variant, &'static str> {
    name.replace([' ', '-'], "").parse().or(Err("the games are klondike, freecell and spider"))
}

fn draw_mode(count: &str) -> Result<DrawMode, &'static str> {
    let count = count.trim().parse::<u64>().ok();
    count.and_then(|count| count.try_into().ok()).ok_or("draw must be 1 or 3")
}

/// Why the options do not go together, if they do not.
fn conflict(flags: StartFlags) -> Option<&'static str> {
    let is_other_than = |variant| flags.wanted_variant() != Some(variant);
    if flags.deal.is_some() && flags.mode.is_some_and(|mode| mode != ModeKind::Classic) {
        Some("a numbered deal is a classic game, so --deal goes with no other --mode")
    } else if flags.draw.is_some() && is_other_than(Variant::Klondike) {
        Some("only Klondike has a draw, so --draw goes with no other --game")
    } else if flags.suits.is_some() && is_other_than(Variant::Spider) {
        Some("only Spider has a choice of suits, so --suits goes with no other --game")
    } else {
        None
    }
}

fn main() -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    allocator::return_large_blocks();
    let Arguments { game, deal, mode, draw, suits, data_dir } = Arguments::parse();
    let flags = StartFlags { variant: game, deal, mode: mode.map(Into::into), draw, suits };
    if let Some(cause) = conflict(flags) {
        Arguments::command().error(ErrorKind::ArgumentConflict, cause).exit();
    }
    advice::replace_known_panics();

    let clock = Arc::new(|| chrono::Local::now().fixed_offset());
    let folder = data_dir.or_else(default_folder);
    let launch = match Launch::open(folder.clone(), clock, rand::random()) {
        Ok(launch) => {
            Launch { flags, locales: sys_locale::get_locales().collect(), keyring: true, ..launch }
        }
        Err(already_running) => {
            eprintln!("{already_running}");
            single_instance::raise_other_copy(&already_running.0);
            return ExitCode::FAILURE;
        }
    };

    // Where the filesystem has no locks, only an answer tells that another copy is running.
    if let Some(folder) = folder
        .clone()
        .filter(|it| !launch.store.is_locked() && single_instance::raise_other_copy(it))
    {
        eprintln!("{}", AlreadyRunning(folder));
        return ExitCode::FAILURE;
    }

    let mut app = App::new();
    platform::add_to(&mut app, &launch);
    #[cfg(unix)]
    signals::close_when_asked(launch.waker.clone(), launch.store.threads(), &mut app);
    if let Some(folder) = folder {
        single_instance::listen_for_other_copies(
            &folder,
            launch.waker.clone(),
            launch.store.threads(),
            &mut app,
        );
    }
    match app.add_plugins(launch).run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => code.get().into(),
    }
}
