//! A data folder with a clock, the game running on it, and games to play there.

mod device;
mod games;
mod home;
mod modes;
mod player;
mod running;

use std::{env, path::PathBuf, process::Command};

pub use self::{device::*, games::*, home::*, modes::*, player::*, running::*};

pub const HISTORY: &str = "history.jsonl";
pub const TABLE: &str = "game_state.json";
pub const STATS: &str = "stats.json";
pub const SETTINGS: &str = "settings.json";

/// A command that runs one test of this binary, and shows what it prints.
pub fn run_test<'a>(command: &'a mut Command, name: &str) -> &'a mut Command {
    command.args([name, "--exact", "--nocapture", "--quiet"])
}

pub fn this_binary() -> PathBuf {
    env::current_exe().unwrap()
}
