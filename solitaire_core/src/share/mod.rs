//! Games as text: a deal or a whole game as one short line, and a position of FreeCell as a board.
//!
//! A line is `ferrous1-DEAL-RULES-MOVES-CHECK`, and a deal alone has no `MOVES`. People keep these
//! lines, so what one means never changes; another format takes another number after `ferrous`.

mod board;
mod board_error;
mod board_lines;
mod format;
mod packed_text;
pub(crate) mod packing;
mod pasted;
mod rules_code;
mod search;
mod shared_game;

pub use self::{
    board::{read_board, write_board},
    board_error::BoardError,
    format::ShareError,
    shared_game::SharedGame,
};
