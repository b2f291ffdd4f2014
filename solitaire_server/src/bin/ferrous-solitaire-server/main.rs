//! The sync server of Ferrous Solitaire, and the commands that administer it.

mod admin;
mod report;
mod serve;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use solitaire_server::Location;
use tracing_subscriber::EnvFilter;

/// sqlx would log the value of a URL option that it does not know, such as a mistyped `password`.
const DEFAULT_LOG: &str = "info,sqlx=error";

/// The sync server of Ferrous Solitaire
#[derive(Parser)]
#[command(name = "ferrous-solitaire-server", version)]
struct Arguments {
    /// sqlite://FILE or postgres://USER:PASSWORD@HOST/NAME
    // This is parsed later, because clap would print an invalid value, including its password.
    #[arg(
        long,
        global = true,
        env = "FERROUS_SOLITAIRE_DATABASE",
        hide_env_values = true,
        value_name = "URL",
        default_value = "sqlite://ferrous-solitaire.db"
    )]
    database: String,

    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server
    Serve(serve::Options),
    #[command(flatten)]
    Admin(admin::Command),
}

#[tokio::main]
async fn main() -> ExitCode {
    let arguments = Arguments::parse();
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_from_default_env().unwrap_or_else(|_| DEFAULT_LOG.into()))
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        // Reporting that the log cannot be written, as on a full disk, would panic.
        .log_internal_errors(false)
        .init();
    match run(arguments).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(arguments: Arguments) -> anyhow::Result<()> {
    let location: Location = arguments.database.parse()?;
    match arguments.command {
        Command::Serve(options) => serve::run(&location, options).await,
        Command::Admin(command) => admin::run(&location, command).await,
    }
}
