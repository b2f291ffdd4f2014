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

mod assist;
mod board;
mod notation;
mod pile;
mod position;
mod suits;
mod validate;

pub use self::{
    board::{Board, COLUMNS},
    suits::{Suits, SuitsError},
};
