//! The idea of each lesson, as a rating of moves. None reads a card that is not on the screen.

mod facts;
mod freecell;
mod idea;
mod klondike;
mod pyramid;
mod spider;
mod tripeaks;

pub use self::{
    facts::uncovered,
    idea::{Idea, Play, WARNED_OF},
};
use crate::{course::Lesson, rules::Variant};

impl Idea {
    /// The ideas of a game. Where two disagree, the earlier one decides.
    pub fn of(variant: Variant) -> &'static [Self] {
        match variant {
            Variant::KLONDIKE => klondike::IDEAS,
            Variant::FREECELL => freecell::IDEAS,
            Variant::SPIDER => spider::IDEAS,
            Variant::PYRAMID => pyramid::IDEAS,
            Variant::TRIPEAKS => tripeaks::IDEAS,
            _ => &[],
        }
    }

    /// The idea that `lesson` teaches.
    pub fn of_lesson(lesson: Lesson) -> Option<&'static Self> {
        Self::of(lesson.variant()).iter().find(|idea| idea.id == lesson.id())
    }

    /// The ideas of `lesson` and of the lessons before it.
    pub fn up_to(lesson: Lesson) -> Vec<Self> {
        let is_taught = |idea: &Self| Lesson::from_id(idea.id).is_some_and(|it| it <= lesson);
        Self::of(lesson.variant()).iter().copied().filter(is_taught).collect()
    }
}
