//! One idea in strategy, with the positions that teach it.

use std::fmt;

use super::{positions, syllabus::SYLLABUS};
use crate::{puzzles::Puzzle, review::Habit, rules::Variant};

/// One idea in strategy. Lessons are ordered by game, and then as they are taught.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lesson(usize);

impl Lesson {
    /// How many positions a lesson has, easiest first.
    pub const POSITIONS: usize = 5;
    /// How many more follow those, for practice.
    pub const PRACTICE: usize = 10;

    /// The lessons of every game.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SYLLABUS.len()).map(Self)
    }

    /// The lessons of a game, in teaching order. Only the headline games have any.
    pub fn of(variant: Variant) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |lesson| lesson.variant() == variant)
    }

    /// The lesson that has this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.id() == id)
    }

    /// The lesson of a game that best cures `habit`.
    pub fn for_habit(variant: Variant, habit: Habit) -> Option<Self> {
        Self::of(variant).find(|lesson| SYLLABUS[lesson.0].cures.contains(&habit))
    }

    /// Its name in records and message ids, such as `klondike-deepest`. It never changes.
    pub fn id(self) -> &'static str {
        SYLLABUS[self.0].id
    }

    /// The game that it teaches.
    pub fn variant(self) -> Variant {
        SYLLABUS[self.0].variant
    }

    /// Two or three cards that picture the idea, back to front. An empty name is a face-down card.
    pub fn cards(self) -> &'static [&'static str] {
        SYLLABUS[self.0].cards
    }

    /// One of its [positions](Self::POSITIONS), or after those one for [practice](Self::PRACTICE).
    /// This takes no search.
    pub fn position(self, index: usize) -> Option<Puzzle> {
        positions::read(self.variant(), self.id(), index)
    }
}

impl fmt::Debug for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
