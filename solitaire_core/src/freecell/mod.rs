//! FreeCell: its rules and its notation.
//!
//! ```
//! use solitaire_core::{Position, freecell::Board};
//!
//! let mut board = Board::deal("1".parse()?);
//! board.play(board.parse_move("3a")?)?;
//! assert_eq!(board.free_cells(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod assist;
mod board;
mod notation;
mod player;
mod position;
mod solvable;
mod solver;
mod tables;
mod validate;

pub(crate) use self::tables::deal_tables;
pub use self::{
    advice::Reason,
    board::{Board, COLUMNS},
};
