//! `spider`: the `patience` tool, for Spider alone.

use std::process::ExitCode;

use solitaire_core::{Variant, cli};

fn main() -> ExitCode {
    cli::run_for(Variant::SPIDER)
}
