//! What came of one puzzle. Histories store it, so no field is renamed or given another meaning.

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::course::Lesson;

/// What came of one puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleResult {
    /// Which puzzle it was.
    #[serde(flatten)]
    pub source: PuzzleSource,
    /// How it ended.
    pub outcome: PuzzleOutcome,
    /// When, which puts results in order.
    pub at: DateTime<Utc>,
    /// The local date.
    pub date: NaiveDate,
}

/// Where a puzzle came from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "source", rename_all = "snake_case")]
pub enum PuzzleSource {
    /// The rated puzzles.
    Rated {
        /// Its [key](crate::puzzles::Puzzle::key).
        key: u32,
        /// Its rating.
        rating: u16,
    },
    /// A streak.
    Streak {
        /// Its [key](crate::puzzles::Puzzle::key).
        key: u32,
        /// Its place in the streak, from 1.
        number: u32,
    },
    /// The puzzle of a day.
    Daily {
        /// That day.
        day: NaiveDate,
    },
    /// A lesson.
    Lesson {
        /// Its id. A newer version may have more.
        lesson: String,
        /// Which of its positions, from 0.
        position: usize,
    },
    /// A game of the player's own.
    Mistake(MistakeId),
}

impl PuzzleSource {
    /// One position of `lesson`.
    pub fn of_lesson(lesson: Lesson, position: usize) -> Self {
        Self::Lesson { lesson: lesson.id().into(), position }
    }
}

/// Names one move of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MistakeId {
    /// The id of the game's record.
    pub record: Uuid,
    /// The index of the move.
    pub index: usize,
}

/// How a puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum PuzzleOutcome {
    /// It was solved, with no help.
    Solved,
    /// The player made a move that fails, or gave up after a move.
    Missed,
    /// The player took a hint, or passed it over before any move. That is not rated.
    Unrated,
}
