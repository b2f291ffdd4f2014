//! `klondike`: the `patience` tool, for Klondike alone.

use std::process::ExitCode;

use solitaire_core::{Variant, cli};

fn main() -> ExitCode {
    cli::run_for(Variant::KLONDIKE)
}
