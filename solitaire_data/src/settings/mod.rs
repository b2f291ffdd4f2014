//! The player's preferences: all together, and one at a time.

pub mod all;
pub mod game_setting;
pub mod language;
pub mod setting;
