//! Puts each question to the adviser that serves a position's rules.

use super::{
    budgets::Budgets, freecell, functions::Adviser, general, hint::Hint, klondike,
    purpose::with_purpose, spider,
};
use crate::{
    rules::{Move, Position, Variant},
    solver::{self, Idea},
};

fn adviser_for(position: &Position) -> &'static Adviser {
    match position.rules().variant() {
        Variant::KLONDIKE => &klondike::ADVISER,
        Variant::FREECELL => &freecell::ADVISER,
        Variant::SPIDER => &spider::ADVISER,
        _ => &general::ADVISER,
    }
}

/// How far the coach and the review search in the game of `position`.
pub fn budgets(position: &Position) -> Budgets {
    let budgets = adviser_for(position).budgets;
    let verdict = budgets.verdict.max(solver::dealing_limits(position.rules()).nodes);
    Budgets { verdict, ..budgets }
}

/// What a good player would think of doing, the best first. It does not depend on where the
/// unseen cards lie. If the solver vetoes all of it, the hint comes from the solver's line.
pub fn ideas(position: &Position) -> Vec<Idea> {
    (adviser_for(position).ideas)(position)
}

/// The same for a coach whose solver vetoes those that lose, and who can so be less wary.
pub fn vetoed_ideas(position: &Position) -> Vec<Idea> {
    let adviser = adviser_for(position);
    adviser.vetoed_ideas.unwrap_or(adviser.ideas)(position)
}

/// Whether no moves after the legal move `mv` can lead back to `position`.
pub fn is_progress(position: &Position, mv: Move) -> bool {
    (adviser_for(position).is_progress)(position, mv)
}

/// The first move of `line`, explained by those that follow and naming no unseen card.
pub fn explain(position: &Position, line: &[Move]) -> Option<Hint> {
    (adviser_for(position).explain)(position, line).map(|hint| with_purpose(position, line, hint))
}

/// A line that wins from `position`, made with no search from `line`, which wins from `before`.
pub fn carry_over(before: &Position, line: &[Move], position: &Position) -> Option<Vec<Move>> {
    (adviser_for(position).carry_over)(before, line, position)
}

/// Moves up to some progress, or all of them if none makes any, and then moves that do as well as
/// `proof` does.
pub fn split_proof(position: &Position, proof: &[Move]) -> (Vec<Move>, Vec<Move>) {
    if let Some(split) = adviser_for(position).split_proof {
        return split(position, proof);
    }
    let mut position = position.clone();
    let is_progress = |&mv: &Move| is_progress(&position, mv) || position.play(mv).is_err();
    let length = proof.iter().position(is_progress).map_or(proof.len(), |last| last + 1);
    (proof[..length].to_vec(), proof[length..].to_vec())
}

/// For a Vegas game that cannot be won, the moves that end with the highest score that a search of
/// some milliseconds finds, seeing the face-down cards.
pub fn best_scoring_line(position: &Position, cancelled: &dyn Fn() -> bool) -> Vec<Move> {
    (adviser_for(position).best_scoring_line)(position, cancelled)
}
