//! The real program. The tests that open a window are ignored unless `scripts/test` runs them.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod command_line;
mod desktop;
mod drawing;
mod failures;
mod faulty_driver;
mod native;
mod playing;
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod screen;
mod screen_reader;
mod soak;
mod syncing;
mod variants;
mod wayland;
