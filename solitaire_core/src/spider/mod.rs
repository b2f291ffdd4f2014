//! Spider: its rules, its notation, its solver and its advice.
//!
//! ```
//! use solitaire_core::{Move, Position, spider::{Board, Suits}};
//!
//! let mut board = Board::deal("1".parse()?, Suits::Two);
//! board.play(Move::Draw)?;
//! assert_eq!(board.score(None), 499);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod assist;
mod board;
mod modes;
mod notation;
mod pile;
mod position;
mod solvable;
mod solver;
mod suits;
mod tables;
mod validate;

pub(crate) use self::tables::deal_tables;
pub use self::{
    advice::Reason,
    board::{Board, COLUMNS},
    suits::{Suits, SuitsError},
};
