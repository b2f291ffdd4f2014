//! The commands that administer a database. A server can keep running beside them.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Subcommand;
use solitaire_server::{Database, INVITE_DAYS, Location, Output};

use crate::report;

#[derive(Subcommand)]
pub enum Command {
    /// Print a code with which one account can be created, or list or revoke such codes
    Invite {
        /// Days until the new code expires
        #[arg(long, value_name = "N", default_value_t = INVITE_DAYS,
              value_parser = clap::value_parser!(u16).range(1..=3650))]
        days: u16,
        #[command(subcommand)]
        command: Option<Invite>,
    },
    /// List, delete or reset accounts
    #[command(subcommand)]
    User(User),
    /// Sign every device out and replace the signing key, as is needed after a restore
    SignOutAll,
    /// List damaged records, and have devices send them again
    Check,
    /// Copy the database to a new file
    Backup {
        /// Becomes an SQLite database, or an archive for pg_restore; - is standard output
        file: Output,
    },
    /// Write accounts to a new file that either kind of database can import
    Export {
        /// The file to make; - is standard output
        file: Output,
        /// The accounts to export; without any, the whole server with its sign-ins
        #[arg(value_name = "NAME")]
        names: Vec<String>,
    },
    /// Add the accounts of an export, all of them or none
    Import {
        /// What `export` wrote; - is standard input
        file: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum Invite {
    /// List the codes that can still be used
    List,
    /// End a code
    Revoke { code: String },
}

#[derive(Subcommand)]
pub enum User {
    /// List the accounts with their records, devices and last sync
    List,
    /// Delete an account with its records; its devices keep their own copies
    Delete { name: String },
    /// Print a new random password for an account, and sign its devices out
    ResetPassword { name: String },
}

pub async fn run(location: &Location, command: Command) -> anyhow::Result<()> {
    match command {
        Command::Invite { days, command } => {
            with_database(location, async |database| invite(database, days, command).await).await
        }
        Command::User(command) => {
            with_database(location, async |database| user(database, command).await).await
        }
        Command::SignOutAll => with_database(location, sign_out_all).await,
        Command::Check => with_database(location, check).await,
        Command::Backup { file } => back_up(location, &file).await,
        Command::Export { file, names } => {
            with_database(location, async |database| export(database, &file, &names).await).await
        }
        Command::Import { file } => {
            let input = open(&file).with_context(|| format!("cannot read {}", file.display()))?;
            location.create_file()?;
            with_database(location, async |database| import(database, input).await).await
        }
    }
}

async fn with_database(
    location: &Location,
    work: impl AsyncFnOnce(&Database) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let database =
        Database::open(location).await.with_context(|| format!("cannot open {location}"))?;
    let result = work(&database).await;
    database.close().await;
    result
}

async fn invite(database: &Database, days: u16, command: Option<Invite>) -> anyhow::Result<()> {
    print(&match command {
        None => database.new_invite(days).await?,
        Some(Invite::List) => report::invites(&database.invites().await?),
        Some(Invite::Revoke { code }) => {
            database.revoke_invite(&code).await?;
            format!("Revoked {}", code.trim())
        }
    })
}

async fn user(database: &Database, command: User) -> anyhow::Result<()> {
    print(&match command {
        User::List => report::users(&database.users().await?),
        User::Delete { name } => {
            database.delete_user(&name).await?;
            format!("Deleted {}", name.trim())
        }
        User::ResetPassword { name } => database.reset_password(&name).await?,
    })
}

async fn sign_out_all(database: &Database) -> anyhow::Result<()> {
    database.sign_out_all().await?;
    print("Replaced the signing key. Every player signs in again, with the same password.")
}

async fn check(database: &Database) -> anyhow::Result<()> {
    let found = database.check().await?;
    print(&report::check(&found))?;
    let faults = found.damage.len() as u64;
    ensure!(faults == 0, "the check found {}", report::counted(faults, "fault"));
    Ok(())
}

async fn back_up(location: &Location, output: &Output) -> anyhow::Result<()> {
    ensure!(
        !(matches!(output, Output::Standard) && io::stdout().is_terminal()),
        "a backup is not text; send standard output to a file or a pipe"
    );
    location.back_up(output).await.with_context(|| format!("cannot back up {location}"))?;
    confirm(output, &format!("Backed up {location}"))
}

async fn export(database: &Database, output: &Output, names: &[String]) -> anyhow::Result<()> {
    let exported = database.export(names, output).await?;
    if exported.damaged > 0 {
        let damaged = report::counted(exported.damaged, "damaged record");
        writeln!(io::stderr(), "warning: left out {damaged}; `check` lists the damage")?;
    }
    confirm(output, &format!("Exported {}", report::counts(exported.counts)))
}

async fn import(database: &Database, input: impl BufRead) -> anyhow::Result<()> {
    let imported = database.import(input).await.context("nothing was imported")?;
    let sign_ins = if imported.kept_sign_ins {
        "Their devices stay signed in."
    } else {
        "Their players sign in again, with the same passwords."
    };
    print(&format!("Imported {}\n{sign_ins}", report::counts(imported.counts)))
}

fn open(file: &Path) -> io::Result<Box<dyn BufRead>> {
    if file.as_os_str() == "-" {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(BufReader::new(File::open(file)?)))
}

/// Says what was written, and keeps those words out of data on standard output.
fn confirm(output: &Output, what: &str) -> anyhow::Result<()> {
    match output {
        Output::Standard => Ok(writeln!(io::stderr(), "{what} to standard output")?),
        Output::File(file) => print(&format!("{what} to {}", file.display())),
    }
}

fn print(answer: &str) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{answer}")?)
}
