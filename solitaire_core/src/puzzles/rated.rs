//! A puzzle with its theme and its rating.

use super::{puzzle::Puzzle, theme::Theme};

/// A puzzle whose difficulty is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedPuzzle {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The point of its solution.
    pub theme: Theme,
    /// How hard simulated players find it, from 600 to 2400.
    pub rating: u16,
}

impl RatedPuzzle {
    pub(super) fn new(puzzle: Puzzle, rating: u16) -> Self {
        Self { theme: Theme::of(&puzzle), puzzle, rating }
    }
}
