//! `patience`: the games of Ferrous Solitaire on the command line.

use std::process::ExitCode;

fn main() -> ExitCode {
    solitaire_core::cli::run()
}
