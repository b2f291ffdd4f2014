//! Measures the lessons' ideas, and finds their positions. The game needs neither.
//!
//! `cargo bench -p solitaire_core --bench course` runs it.

mod finder;
mod ideas;
mod measure;
mod player;
mod question;
mod screen;

pub use self::{
    finder::find_positions,
    measure::{Measurement, measure},
    question::following_moves,
};
