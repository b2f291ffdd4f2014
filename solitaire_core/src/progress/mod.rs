//! XP, goals, achievements, and what they unlock.

mod achievement;
mod goals;
mod looks;
mod puzzles;
mod trophy;
mod xp;

pub use self::{
    achievement::{Achievement, Condition, Measure, Win},
    goals::{FinishedGame, GOAL_XP, Goal, GoalKind, Week},
    looks::{CardBack, Celebration, DeckStyle, TableStyle},
    puzzles::*,
    trophy::Trophy,
    xp::{Level, Xp},
};
