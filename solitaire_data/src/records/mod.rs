//! What is stored, as types: the bodies of records, and the saved form of a game.

pub mod body;
pub mod clock_correction;
pub mod defaults;
pub mod game_record;
pub mod names;
pub mod publication;
pub mod saved_game;
pub mod stats_snapshot;
pub mod stored_mode;
pub mod stored_options;
