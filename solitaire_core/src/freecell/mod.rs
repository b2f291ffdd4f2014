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

mod assist;
mod board;
mod notation;
mod position;
mod validate;

pub use self::board::{Board, COLUMNS};
