//! The further hints for a player who asks again.

use std::mem::discriminant;

use super::{hint::Hint, plan::Plan, state::Coach};
use crate::rules::{Move, Position};

/// The most hints for one position.
const MOST_HINTS: usize = 4;

impl Coach {
    /// The hint of [`Self::advise`], and then up to three more that keep the win, if there is one.
    /// No two move the same cards to the same kind of pile.
    ///
    /// Any of them may be followed. So that this cannot go in circles, a player who is part of the
    /// way through an idea is offered only others that take no more moves.
    pub fn hints(&mut self, board: &Position, cancelled: &dyn Fn() -> bool) -> Vec<Hint> {
        let mut hints = Vec::from_iter(self.advise(board, cancelled).hint);
        let Some((current, done)) = self.memory.find(board) else { return hints };
        let current = current.clone();
        let start = Plan::new(board, current.outlook, current.proof_from(done));
        let most_moves = if done == 0 { usize::MAX } else { current.steps.len() - done };
        let goes_back = |plan: &Plan| {
            current.steps[..done].iter().any(|step| plan.place_of(&step.before).is_some())
        };
        let mut planner = self.planner(board, cancelled);
        for idea in planner.ideas(board).iter().filter(|idea| !idea.is_last_resort) {
            let is_new = |mv| hints.iter().all(|hint| !are_alike(board, hint.mv, mv));
            if hints.len() < MOST_HINTS
                && idea.moves.first().copied().is_some_and(is_new)
                && let Some(plan) = planner.starting_with(&start, idea)
                && plan.steps.len() <= most_moves
                && !goes_back(&plan)
                && let Some(hint) = plan.advice_at(0).hint.filter(|hint| is_new(hint.mv))
            {
                hints.push(hint);
                self.memory.add(plan);
            }
        }
        hints
    }
}

fn are_alike(board: &Position, a: Move, b: Move) -> bool {
    let kind = |mv| board.resolve(mv).map(|(from, to, count)| (from, discriminant(&to), count));
    kind(a) == kind(b)
}
