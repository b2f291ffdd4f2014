//! The data folder, as the game uses it and as the world mistreats it.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod access;
mod achievements;
mod clocks;
mod conflict_copies;
mod crashes;
mod csv_export;
mod daily_posts;
mod damage;
#[cfg(target_os = "linux")]
mod disks;
mod fixture;
mod following;
mod handovers;
mod harness;
#[cfg(windows)]
mod held;
mod imports;
mod kills;
mod model;
mod modes;
mod own_games;
mod plain_games;
mod players;
mod preferences;
mod progress;
mod provider;
mod puzzles;
mod records;
mod repeats;
mod replays;
mod resets;
mod resume;
mod reviews;
mod settings;
mod shared_folder;
mod statistics;
#[cfg(unix)]
mod unreadable;
mod unsaved;
mod variants;
