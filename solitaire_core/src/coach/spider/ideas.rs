//! What a good player would think of doing, given the cards seen.

use crate::{
    rules::Position,
    solver::{
        Idea,
        spider::{FairPlayer, nearest_progress},
    },
};

/// The most ideas that start with the same move, so that a veto leaves others to try.
const MOST_WITH_ONE_START: usize = 3;

/// The best lines by the cards seen, each up to a move that cannot be taken back.
pub fn ideas(position: &Position) -> Vec<Idea> {
    let mut ideas: Vec<Idea> = Vec::new();
    for idea in FairPlayer::CAREFUL.ideas(position) {
        let same_start = ideas.iter().filter(|other| other.moves.first() == idea.moves.first());
        let is_new = ideas.iter().all(|other| other.moves != idea.moves);
        if is_new && same_start.count() < MOST_WITH_ONE_START {
            ideas.push(idea);
        }
    }
    if ideas.is_empty() {
        let nearest = nearest_progress(position);
        ideas.extend(nearest.map(|moves| Idea { moves, is_last_resort: true }));
    }
    ideas
}
