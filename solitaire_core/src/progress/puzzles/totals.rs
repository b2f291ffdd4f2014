//! What all of a player's puzzles add up to.

use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::{Days, NaiveDate};

use super::{
    rating::Rating,
    result::{MistakeId, PuzzleOutcome, PuzzleResult, PuzzleSource},
};
use crate::{course::Lesson, rules::Variant};

/// What each puzzle earns, the first time that it is solved.
pub const PUZZLE_XP: u32 = 10;

/// A mistake comes back this many days after its game. Each try doubles the wait, up to the most.
const WAITS: (u64, u64) = (2, 32);

/// A mistake is put right once it has been solved on this many days.
const TIMES_TO_SOLVE: usize = 2;

/// The rating, the stars and the rest, after some results.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleProgress {
    /// The rating now.
    pub rating: Rating,
    /// The rating at the end of each day that changed it.
    pub ratings: BTreeMap<NaiveDate, u16>,
    /// The most puzzles solved in one streak.
    pub best_streak: u32,
    /// The outcomes of the rated puzzles, by day.
    rated: BTreeMap<NaiveDate, Vec<PuzzleOutcome>>,
    seen: HashSet<u32>,
    solved: HashSet<PuzzleSource>,
    days: HashMap<NaiveDate, PuzzleOutcome>,
    mistakes: HashMap<MistakeId, Tries>,
}

/// The days on which a mistake was tried, each with the first outcome of that day.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Tries(BTreeMap<NaiveDate, PuzzleOutcome>);

impl Tries {
    fn is_put_right(&self) -> bool {
        self.0.values().filter(|&&it| it == PuzzleOutcome::Solved).count() >= TIMES_TO_SOLVE
    }
}

impl PuzzleProgress {
    /// Counts the next result.
    pub fn count(&mut self, result: &PuzzleResult) {
        let PuzzleResult { ref source, outcome, date, .. } = *result;
        let is_solved = outcome == PuzzleOutcome::Solved;
        self.solved.extend(is_solved.then(|| source.clone()));
        match *source {
            // Two devices may each have offered it, and then only the first try is rated.
            PuzzleSource::Rated { key, rating } => {
                self.rated.entry(date).or_default().push(outcome);
                if self.seen.insert(key) && outcome != PuzzleOutcome::Unrated {
                    self.rating = self.rating.after(rating, is_solved);
                    self.ratings.insert(date, self.rating.points());
                }
            }
            PuzzleSource::Streak { key, number } => {
                self.seen.insert(key);
                self.best_streak = self.best_streak.max(if is_solved { number } else { 0 });
            }
            PuzzleSource::Daily { day } => _ = self.days.entry(day).or_insert(outcome),
            PuzzleSource::Lesson { .. } => {}
            PuzzleSource::Mistake(id) => {
                self.mistakes.entry(id).or_default().0.entry(date).or_insert(outcome);
            }
        }
    }

    /// How many different puzzles have been solved.
    pub fn solved(&self) -> u64 {
        self.solved.len() as u64
    }

    /// Whether the puzzle of `source` has ever been solved.
    pub fn has_solved(&self, source: &PuzzleSource) -> bool {
        self.solved.contains(source)
    }

    /// All the XP that they earned.
    pub fn xp(&self) -> u64 {
        self.solved() * u64::from(PUZZLE_XP)
    }

    /// Whether the puzzle with this key has come up, rated or in a streak.
    pub fn has_seen(&self, key: u32) -> bool {
        self.seen.contains(&key)
    }

    /// The outcomes of the rated puzzles of `date`, in order.
    pub fn rated_on(&self, date: NaiveDate) -> &[PuzzleOutcome] {
        self.rated.get(&date).map_or(&[], Vec::as_slice)
    }

    /// The rating as it stood before `date`.
    pub fn rating_before(&self, date: NaiveDate) -> u16 {
        self.ratings.range(..date).next_back().map_or(Rating::default().points(), |(_, &it)| it)
    }

    /// What came of the first try at the puzzle of `day`.
    pub fn daily(&self, day: NaiveDate) -> Option<PuzzleOutcome> {
        self.days.get(&day).copied()
    }

    /// A lesson's stars: three once every position has been solved, and one fewer for each left.
    pub fn stars(&self, lesson: Lesson) -> usize {
        let source = |position| PuzzleSource::of_lesson(lesson, position);
        let left = (0..Lesson::POSITIONS).filter(|&at| !self.has_solved(&source(at))).count();
        Self::MOST_STARS.saturating_sub(left)
    }

    /// The most stars for one lesson.
    pub const MOST_STARS: usize = 3;

    /// How many games have every star of their course.
    pub fn courses_finished(&self) -> usize {
        let is_finished =
            |&game: &Variant| Lesson::of(game).all(|lesson| self.stars(lesson) == Self::MOST_STARS);
        Variant::HEADLINERS.into_iter().filter(is_finished).count()
    }

    /// The day from which a mistake that was `made` on that day is to be tried, until it is put right.
    pub fn due(&self, mistake: MistakeId, made: NaiveDate) -> Option<NaiveDate> {
        let none = Tries::default();
        let tries = Some(self.mistakes.get(&mistake).unwrap_or(&none));
        let tries = &tries.filter(|tries| !tries.is_put_right())?.0;
        let wait = (WAITS.0 << tries.len().min(8)).min(WAITS.1);
        tries.keys().next_back().unwrap_or(&made).checked_add_days(Days::new(wait))
    }

    /// The mistakes that have been tried, and not yet put right.
    pub fn open_mistakes(&self) -> impl Iterator<Item = MistakeId> {
        self.mistakes.iter().filter(|(_, tries)| !tries.is_put_right()).map(|(&id, _)| id)
    }

    /// How many mistakes have been put right.
    pub fn mistakes_put_right(&self) -> usize {
        self.mistakes.values().filter(|tries| tries.is_put_right()).count()
    }
}
