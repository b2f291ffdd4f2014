//! What the `klondike`, `freecell` and `spider` tools share.
//!
//! This is the only module that touches standard input and output or a clock, and it is built only
//! with the feature `cli`.

mod batch;
pub mod coach;
pub mod deal;
mod game_line;
pub mod grade;
mod other_variant;
pub mod play;
pub mod solve;

use std::{io, process::ExitCode};

pub use self::game_line::{GameLine, LineError, Start};
use crate::Variant;

/// What the shared code needs to know about the tool of one variant.
pub struct Tool<P> {
    /// The variant, whose id is also the tool's name.
    pub variant: Variant,
    /// Moves in the variant's notation, as an example in errors.
    pub example_moves: &'static str,
    /// Reads the position that a line's game starts from.
    pub read_start: fn(&GameLine) -> Result<P, LineError>,
}

impl<P> Tool<P> {
    /// The status to exit with. An error is reported on standard error.
    pub fn exit_code(&self, outcome: io::Result<ExitCode>) -> ExitCode {
        match outcome {
            Ok(code) => code,
            // The reader has all that it wants, as with `| head`.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Err(error) => {
                eprintln!("{}: {error}", self.variant.id());
                ExitCode::FAILURE
            }
        }
    }
}
