//! The real server, run as a process, against plain HTTP and against the game's own client.
//!
//! Stories run on SQLite. Under `scripts/with-postgres`, most run again on PostgreSQL.

// Clippy knows only `#[test]` functions for test code, and not the helpers that they call.
#![allow(clippy::unwrap_used, clippy::panic)]

mod accounts;
mod backups;
mod commands;
mod daily_posts;
mod daily_table;
mod damage;
mod device_list;
mod devices;
#[cfg(target_os = "linux")]
mod full_device;
mod harness;
mod histories;
mod home_page;
mod hostile;
mod joining;
mod keyring;
mod limits;
mod nginx;
mod proxy;
mod publications;
mod records;
mod release_0_2;
mod schemas;
mod signing_in;
mod syncthing;
mod transfer;
