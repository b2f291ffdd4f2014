//! One puzzle of a series.

use chrono::NaiveDate;
use solitaire_core::{
    PuzzleSource,
    coach::Reason,
    course::Lesson,
    puzzles::{Puzzle, RatedPuzzle, Theme},
};

/// A puzzle, with where it came from.
pub struct Exercise {
    pub puzzle: Puzzle,
    pub source: PuzzleSource,
    pub origin: Origin,
}

/// What else is known of a puzzle.
#[derive(Clone, Copy)]
pub enum Origin {
    /// Its theme and its rating.
    Rated(Theme, u16),
    Lesson(Lesson),
    /// The day of its game, and what the better move is good for.
    Mistake(NaiveDate, Option<Reason>),
}

impl Exercise {
    pub fn rated(RatedPuzzle { puzzle, theme, rating }: RatedPuzzle, source: PuzzleSource) -> Self {
        Self { puzzle, source, origin: Origin::Rated(theme, rating) }
    }

    pub fn of_lesson(lesson: Lesson, position: usize) -> Option<Self> {
        let source = PuzzleSource::of_lesson(lesson, position);
        Some(Self { puzzle: lesson.position(position)?, source, origin: Origin::Lesson(lesson) })
    }
}
