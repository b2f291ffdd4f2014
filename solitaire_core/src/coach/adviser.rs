//! Puts each question to the adviser that serves a position's rules.

use super::{budgets::Budgets, freecell, functions::Adviser, hint::Hint, klondike, spider};
use crate::{
    rules::{Move, Position, Variant},
    solver::Idea,
};

fn adviser_for(position: &Position) -> &'static Adviser {
    match position.rules().variant() {
        Variant::KLONDIKE => &klondike::ADVISER,
        Variant::FREECELL => &freecell::ADVISER,
        Variant::SPIDER => &spider::ADVISER,
        _ => &Adviser::SILENT,
    }
}

/// How far the coach and the review search in the game of `position`.
pub fn budgets(position: &Position) -> Budgets {
    adviser_for(position).budgets
}

/// What a good player would think of doing, the best first. It does not depend on where the
/// unseen cards lie. If the solver vetoes all of it, the hint comes from the solver's line.
pub fn ideas(position: &Position) -> Vec<Idea> {
    (adviser_for(position).ideas)(position)
}

/// Whether no moves after the legal move `mv` can lead back to `position`.
pub fn is_progress(position: &Position, mv: Move) -> bool {
    (adviser_for(position).is_progress)(position, mv)
}

/// The first move of `line`, explained by those that follow and naming no unseen card.
pub fn explain(position: &Position, line: &[Move]) -> Option<Hint> {
    (adviser_for(position).explain)(position, line)
}

/// For a Vegas game that cannot be won, the moves that end with the highest score that a search of
/// some milliseconds finds, seeing the face-down cards.
pub fn best_scoring_line(position: &Position, cancelled: &dyn Fn() -> bool) -> Vec<Move> {
    (adviser_for(position).best_scoring_line)(position, cancelled)
}
