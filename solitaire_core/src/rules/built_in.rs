//! The descriptions that are compiled in.

/// The id and the text of each file in `games/`. The released games come first.
pub const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/games.rs"));
