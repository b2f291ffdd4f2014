//! Words and parts of screens that several features share.

mod game_buttons;
mod game_words;
pub mod keymap;
pub mod progress;
pub mod rule_choices;
pub mod vegas;
pub mod words;
