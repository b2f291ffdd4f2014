//! Whether a game is plainly lost.

use super::any_rules::different_moves;
use crate::rules::{Move, PileType, Position};

/// A person sees at a glance that this many ways to lay the cards out lead nowhere.
const MOST_LAYOUTS: usize = 16;

/// Whether no move is left, or only draws of seen cards and moves that go to and fro.
pub fn is_dead_end(start: &Position) -> bool {
    let is_progress = |next: &Position| {
        next.cards_done().0 > start.cards_done().0
            || next.unseen_count() < start.unseen_count()
            || next.cards_in_talon() < start.cards_in_talon()
            || next.pile(PileType::Reserve).len() < start.pile(PileType::Reserve).len()
    };
    let draws = if start.description().has(PileType::Waste) { start.cards_in_talon() } else { 0 };
    runs_out(start, different_moves, MOST_LAYOUTS * (draws + 1), is_progress)
}

/// Whether `moves` lead from `start` to at most `most` positions, of which none `goes_on`.
pub fn runs_out(
    start: &Position,
    moves: fn(&Position) -> Vec<Move>,
    most: usize,
    goes_on: impl Fn(&Position) -> bool,
) -> bool {
    let (mut reached, mut expanded) = (vec![start.clone()], 0);
    while let Some(position) = reached.get(expanded).cloned() {
        for next in moves(&position).into_iter().filter_map(|mv| position.after(&[mv])) {
            if goes_on(&next) || reached.len() > most {
                return false;
            }
            if !reached.iter().any(|known| known.has_same_future(&next)) {
                reached.push(next);
            }
        }
        expanded += 1;
    }
    true
}
