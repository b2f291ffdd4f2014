//! The sync server of Ferrous Solitaire, and the commands that administer it.

mod serve;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::{Parser, Subcommand};
use solitaire_server::{Database, Location};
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
    /// Print a code with which one account can be created
    Invite,
    /// List, delete or reset accounts
    #[command(subcommand)]
    User(User),
    /// Copy the database to a new file; the server can keep running
    Backup {
        /// Becomes an SQLite database, or an archive for pg_restore
        file: PathBuf,
    },
}

#[derive(Subcommand)]
enum User {
    /// List the accounts and what they store
    List,
    /// Delete an account with its records; its devices keep their own copies
    Delete { name: String },
    /// Print a new random password for an account, and sign its devices out
    ResetPassword { name: String },
}

#[tokio::main]
async fn main() -> ExitCode {
    let arguments = Arguments::parse();
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_from_default_env().unwrap_or_else(|_| DEFAULT_LOG.into()))
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        .init();
    match run(arguments).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(arguments: Arguments) -> anyhow::Result<()> {
    let location: Location = arguments.database.parse()?;
    let answer = match arguments.command {
        Command::Serve(options) => return serve::run(&location, options).await,
        Command::Invite => with_database(&location, Database::new_invite).await?,
        Command::User(User::List) => with_database(&location, user_table).await?,
        Command::User(User::Delete { name }) => {
            with_database(&location, async |database| database.delete_user(&name).await).await?;
            format!("Deleted {}", name.trim())
        }
        Command::User(User::ResetPassword { name }) => {
            with_database(&location, async |database| database.reset_password(&name).await).await?
        }
        Command::Backup { file } => {
            location.back_up(&file).await.with_context(|| format!("cannot back up {location}"))?;
            format!("Backed up {location} to {}", file.display())
        }
    };
    Ok(writeln!(io::stdout(), "{answer}")?)
}

async fn with_database<T>(
    location: &Location,
    work: impl AsyncFnOnce(&Database) -> Result<T, solitaire_server::Error>,
) -> anyhow::Result<T> {
    let database =
        Database::open(location).await.with_context(|| format!("cannot open {location}"))?;
    let result = work(&database).await;
    database.close().await;
    Ok(result?)
}

async fn user_table(database: &Database) -> Result<String, solitaire_server::Error> {
    let mut table = format!("{:>9}  {:>7}  NAME", "RECORDS", "MiB");
    for user in database.users().await? {
        let mib = user.bytes as f64 / f64::from(1 << 20);
        table += &format!("\n{:>9}  {mib:>7.1}  {}", user.records, user.name);
    }
    Ok(table)
}
