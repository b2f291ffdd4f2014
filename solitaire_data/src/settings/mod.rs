//! The player's preferences: all together, and one at a time.

pub mod all;
pub mod language;
pub mod setting;
