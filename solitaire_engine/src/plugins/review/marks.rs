//! The signs of a grade and of luck. Each has a shape of its own.

use solitaire_core::review::{Grade, GradedMove};

use crate::kit::{art::Symbol, theme::Colour};

pub const LUCK: (Symbol, Colour) = (Symbol::Luck, Colour::Muted);

/// The sign of a `grade`.
pub fn of_grade(grade: Grade) -> (Symbol, Colour) {
    match grade {
        Grade::Great => (Symbol::Great, Colour::Good),
        Grade::Good => (Symbol::Check, Colour::Good),
        Grade::Slip => (Symbol::Slip, Colour::Flame),
        Grade::Blunder => (Symbol::Blunder, Colour::Mistake),
    }
}

/// The sign that a move gets on the graph, if any.
pub fn of_move(graded: &GradedMove) -> Option<(Symbol, Colour)> {
    (graded.grade != Grade::Good).then(|| of_grade(graded.grade)).or(graded.luck.map(|_| LUCK))
}
