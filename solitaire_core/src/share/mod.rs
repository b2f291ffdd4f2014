//! A deal or a whole game as one short line of text.
//!
//! A line is `ferrous1-DEAL-RULES-MOVES-CHECK`, and a deal alone has no `MOVES`. People keep these
//! lines, so what one means never changes; another format takes another number after `ferrous`.

mod format;
mod packing;
mod pasted;
mod rules_code;
mod search;
mod shared_game;

pub use self::{format::ShareError, shared_game::SharedGame};
