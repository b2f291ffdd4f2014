//! The files of the data folder, one module to each kind.

pub mod allowed_values;
pub mod conflict_copies;
pub mod error;
pub mod file;
pub mod flush;
pub mod folder;
pub mod game_files;
pub mod held;
pub mod history_copies;
pub mod history_file;
pub mod history_lines;
pub mod json;
pub mod notice;
pub mod review_cache;
pub mod salvage;
pub mod seen_games;
pub mod session_copies;
pub mod session_files;
pub mod session_json;
pub mod settings_file;
pub mod typed_path;
