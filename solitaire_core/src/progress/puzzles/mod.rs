//! How far a player has come with puzzles and lessons.

mod rating;
mod result;
mod totals;

pub use self::{
    rating::Rating,
    result::{MistakeId, PuzzleOutcome, PuzzleResult, PuzzleSource},
    totals::{PUZZLE_XP, PuzzleProgress},
};
