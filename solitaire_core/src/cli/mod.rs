//! The `patience` tool. `klondike`, `freecell` and `spider` are names for it that serve one game.
//!
//! This is the only module that touches files, standard input and output or a clock, and it is
//! built only with the feature `cli`.

mod autoplay;
mod batch;
mod coach;
mod commands;
mod deal;
mod game_line;
mod grade;
mod mid_game;
mod odds;
mod parts;
mod play;
mod played_out;
mod puzzle_table;
mod puzzles;
mod released;
mod review;
mod rule_flags;
mod solve;
mod start;
mod tune;

pub use self::commands::{run, run_for};
