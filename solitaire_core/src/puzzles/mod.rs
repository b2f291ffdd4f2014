//! Puzzles: a position from real play, with a goal that a search has checked.

mod goal;
mod judge;
mod puzzle;

pub use self::{
    goal::Goal,
    judge::{Judgement, Miss},
    puzzle::Puzzle,
};
