//! Which puzzles the player is working through.

use std::collections::VecDeque;

use bevy::prelude::*;
use chrono::NaiveDate;
use solitaire_core::{PuzzleOutcome, PuzzleProgress, PuzzleSource, Variant, course::Lesson};

use super::attempt::Attempt;

/// The rating of the first puzzle of a streak, and how much harder each next one is.
const STREAK: (u16, u16) = (700, 60);
/// A rated puzzle suits the player if it is no further than this from the rating that does.
const NEAR: u16 = 80;

/// Puzzles that follow one another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Series {
    #[default]
    Rated,
    Daily(NaiveDate),
    Streak,
    Lesson(Lesson),
    /// The further positions of a lesson.
    Practice(Lesson),
    /// This many of the player's own mistakes.
    Mistakes(usize),
}

impl Series {
    /// How many puzzles it has, unless it has no end.
    pub fn length(self) -> Option<usize> {
        match self {
            Self::Rated | Self::Streak => None,
            Self::Daily(_) => Some(1),
            Self::Lesson(_) => Some(Lesson::POSITIONS),
            Self::Practice(_) => Some(Lesson::PRACTICE),
            Self::Mistakes(count) => Some(count),
        }
    }

    /// The positions of a lesson that are yet to be solved, or all of them if none is.
    pub fn open_positions(self, progress: &PuzzleProgress) -> VecDeque<usize> {
        let (lesson, all) = match self {
            Self::Lesson(lesson) => (lesson, 0..Lesson::POSITIONS),
            Self::Practice(lesson) => {
                (lesson, Lesson::POSITIONS..Lesson::POSITIONS + Lesson::PRACTICE)
            }
            _ => return VecDeque::new(),
        };
        let is_open = |&at: &usize| !progress.has_solved(&PuzzleSource::of_lesson(lesson, at));
        let open = VecDeque::from_iter(all.clone().filter(is_open));
        if open.is_empty() { all.collect() } else { open }
    }

    /// A lesson or, once that has all its stars, its further positions.
    pub fn to_learn(lesson: Lesson, progress: &PuzzleProgress) -> Self {
        let is_learned = progress.stars(lesson) == PuzzleProgress::MOST_STARS;
        if is_learned { Self::Practice(lesson) } else { Self::Lesson(lesson) }
    }
}

/// The series that was last opened.
#[derive(Resource, Default)]
pub struct OpenSeries {
    pub series: Series,
    /// The game of the rated puzzles and of streaks, or `None` for all five.
    pub game: Option<Variant>,
    /// What came of the puzzles before this one.
    pub earlier: Vec<PuzzleOutcome>,
    /// The positions of a lesson that are still to come.
    pub positions: VecDeque<usize>,
    /// The keys of the puzzles that the supply has given. Their records may still be on their way.
    pub keys: Vec<u32>,
    /// It is `None` while a puzzle is being looked for.
    pub attempt: Option<Attempt>,
}

impl OpenSeries {
    /// `series`, before its first puzzle. A lesson leaves out the positions that have been solved.
    pub fn new(series: Series, game: Option<Variant>, progress: &PuzzleProgress) -> Self {
        let positions = series.open_positions(progress);
        let solved = series
            .length()
            .filter(|_| !positions.is_empty())
            .map_or(0, |all| all - positions.len());
        Self { series, game, earlier: vec![PuzzleOutcome::Solved; solved], positions, ..default() }
    }

    /// What has come of each puzzle so far, this one included.
    pub fn outcomes(&self) -> impl Iterator<Item = PuzzleOutcome> {
        self.earlier.iter().copied().chain(self.attempt.as_ref().and_then(|it| it.outcome))
    }

    /// How many of them have been solved.
    pub fn solved(&self) -> usize {
        self.outcomes().filter(|&outcome| outcome == PuzzleOutcome::Solved).count()
    }

    /// Whether every puzzle of the series has an outcome.
    pub fn is_over(&self) -> bool {
        match self.series {
            Series::Streak => self.outcomes().any(|outcome| outcome != PuzzleOutcome::Solved),
            series => series.length().is_some_and(|length| self.outcomes().count() >= length),
        }
    }

    /// The rating that the next puzzle from the supply should have, and how far from it one may be.
    pub fn wanted_rating(&self, progress: &PuzzleProgress) -> (u16, u16) {
        let (first, step) = STREAK;
        match self.series {
            Series::Streak => {
                let steps = u16::try_from(self.earlier.len()).unwrap_or(u16::MAX);
                (steps.saturating_mul(step).saturating_add(first), step / 2)
            }
            _ => (progress.rating.fitting_puzzle(), NEAR),
        }
    }
}
