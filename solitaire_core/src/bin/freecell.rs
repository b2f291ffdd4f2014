//! `freecell`: the `patience` tool, for FreeCell alone.

use std::process::ExitCode;

use solitaire_core::{Variant, cli};

fn main() -> ExitCode {
    cli::run_for(Variant::FREECELL)
}
