//! Words and parts of screens that several features share.

pub mod cause;
pub mod ending;
pub mod failure;
pub mod game_arches;
mod game_buttons;
pub mod game_tabs;
pub mod game_words;
pub mod keymap;
pub mod move_request;
pub mod players;
pub mod progress;
pub mod rule_choices;
pub mod rule_texts;
pub mod sample_cards;
mod symbols;
pub mod vegas;
pub mod waiting;
pub mod words;
