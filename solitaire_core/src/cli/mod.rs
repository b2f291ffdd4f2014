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

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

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
            Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
            Err(error) => {
                // `eprintln!` would panic if standard error were closed too.
                writeln!(io::stderr(), "{}: {error}", self.variant.id()).ok();
                ExitCode::FAILURE
            }
        }
    }
}

/// Whether the reader has all that it wants and has gone, as with `| head`.
fn is_closed_pipe(error: &io::Error) -> bool {
    /// Windows has three errors for a closed pipe, and the standard library knows the other two.
    const ERROR_PIPE_NOT_CONNECTED: i32 = 233;
    // Some shells make their pipes from sockets, which are reset when closed with unread data.
    matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::ConnectionReset)
        || (cfg!(windows) && error.raw_os_error() == Some(ERROR_PIPE_NOT_CONNECTED))
}
