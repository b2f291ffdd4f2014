//! Klondike: its rules and notation, its solver, a fair player, and advice.

mod advice;
mod assist;
mod board;
pub mod fair;
mod finish;
mod notation;
mod piles;
mod position;
mod rules;
mod score;
mod solvable;
pub mod solver;
mod tables;
mod validate;

pub(crate) use self::tables::deal_tables;
pub use self::{
    advice::{is_dead_end, useful_move},
    board::Board,
    notation::{parse_move, write_moves},
    rules::{DrawMode, DrawModeError, Rules, Scoring},
    score::time_bonus,
};
