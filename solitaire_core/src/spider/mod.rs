//! Spider: its rules and its notation.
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
mod suits;
mod tables;
mod validate;

pub(crate) use self::tables::deal_tables;
pub use self::{
    advice::Reason,
    board::{Board, COLUMNS},
    suits::{Suits, SuitsError},
};
