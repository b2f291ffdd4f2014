//! Starting the program afresh, which is the one way to replace its window and its renderer.

use std::{env, io, process::Command};

use serde::{Deserialize, Serialize};

const VARIABLE: &str = "FERROUS_SOLITAIRE_RESTART";

/// What one run of the program tells the next.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Restart {
    /// The graphics adapters that have failed, in order.
    pub failed_adapters: Vec<String>,
    /// The first failure's cause.
    pub cause: String,
    /// Whether the game that the command line asks for is saved already.
    pub has_dealt: bool,
    /// Whether the player saw the game, and so must be told why it closed.
    pub was_playing: bool,
    /// Whether the data folder was new when the player started the program.
    pub is_first_launch: bool,
}

impl Restart {
    /// What the run before this one left, if this is a restart.
    pub fn inherited() -> Option<Self> {
        serde_json::from_str(&env::var(VARIABLE).ok()?).ok()
    }

    /// Replaces this process with a new one, with these `variables` set. Returns only if it fails.
    pub fn start(&self, variables: &[(&str, &str)]) -> io::Result<()> {
        let mut program = Command::new(env::current_exe()?);
        program.args(env::args_os().skip(1)).envs(variables.iter().copied());
        program.env(VARIABLE, serde_json::to_string(self)?);
        replace_process(&mut program)
    }
}

#[cfg(unix)]
fn replace_process(program: &mut Command) -> io::Result<()> {
    Err(std::os::unix::process::CommandExt::exec(program))
}

#[cfg(not(unix))]
fn replace_process(program: &mut Command) -> io::Result<()> {
    program.spawn()?;
    std::process::exit(0)
}
