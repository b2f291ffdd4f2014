//! Whether each lesson wins games.

use std::ops::Range;

use super::{ideas::Idea, player};
use crate::{
    course::{Lesson, positions},
    review::trials::{self, Lead},
    rules::Variant,
};

/// What a lesson adds to a simulated player who has taken those before it.
#[derive(Clone, Copy, Debug)]
pub struct Measurement {
    /// The lesson.
    pub lesson: Lesson,
    /// The share of deals won without it.
    pub without: f32,
    /// The share of the same deals won with it.
    pub with: f32,
    /// The difference in standard errors.
    pub errors: f32,
}

/// Measures each lesson of a game on the deals with these `numbers`.
pub fn measure(variant: Variant, numbers: Range<u64>) -> Vec<Measurement> {
    let rules = positions::rules(variant);
    let wins = |ideas: &[Idea]| {
        let is_won = |it: u64| Some(player::play(&rules.deal(it.try_into().ok()?), ideas, it).1);
        Vec::from_iter(numbers.clone().filter_map(is_won))
    };
    let mut before = wins(&[]);
    let measure = |lesson| {
        let after = wins(&Idea::up_to(lesson));
        let (without, with) = (trials::share(&before), trials::share(&after));
        let errors = Lead::of(&after, &before).errors;
        before = after;
        Measurement { lesson, without, with, errors }
    };
    Lesson::of(variant).map(measure).collect()
}
