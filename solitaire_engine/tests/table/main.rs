//! The real plugins, with no window, driven by real input events. One binary, as Bevy links slowly.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod access;
mod animation;
mod architecture;
mod coach;
mod daily_table;
mod dead_ends;
mod deals;
mod every_game;
mod following;
mod freecell;
mod harness;
mod ids;
mod imports;
mod keyboard;
mod languages;
mod layout;
mod library;
mod looks;
mod modes;
mod newcomer;
mod optional;
mod players;
mod pointer;
mod progress;
mod puzzles;
mod quick_games;
mod review;
mod saving;
mod screens;
mod soak;
mod sound;
mod source;
mod spider;
mod statistics;
mod sync;
mod unsaved;
mod variants;
mod waiting;
mod widgets;
mod winning;
