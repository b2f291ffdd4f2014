//! Each of our parsers, given seeded mutations of good input.
//!
//! `FERROUS_FUZZ_INPUTS` sets how many inputs each test tries. A longer run starts with the inputs
//! of a shorter one, so a failure comes back with the same count or any higher.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod addresses;
mod daily_posts;
mod history;
mod mutator;
mod notation;
mod settings;
mod share;

// The store hides what the salvage returns, so its source is compiled in here.
#[path = "../../src/disk/salvage.rs"]
mod salvage;
