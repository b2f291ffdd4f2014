//! A longer search for a verdict, after a first answer has been given.

use super::{
    advice::{Advice, Outlook},
    adviser,
    reuse::move_between,
    state::Coach,
};
use crate::{rules::Position, solver::Verdict};

impl Coach {
    /// As [`Self::advise`], but where that leaves the outlook unknown, this searches for some
    /// seconds more. What it finds, `advise` and [`Self::recall`] give from then on.
    ///
    /// After a search in vain it does not search again while the player's moves show no new card.
    pub fn study(&mut self, board: &Position, cancelled: &dyn Fn() -> bool) -> Advice {
        let (advice, budgets) = (self.advise(board, cancelled), adviser::budgets(board));
        let can_go_deeper = self.peeks && budgets.verdict < budgets.study.min(self.limits.nodes);
        if advice.outlook != Outlook::Unknown || !can_go_deeper {
            return advice;
        }
        let is_much_the_same = |before: &Position| {
            before.unseen_count() == board.unseen_count()
                && (before.has_same_future(board) || move_between(before, board).is_some())
        };
        let verdict = match self.undecided.as_ref().is_some_and(is_much_the_same) {
            true => Verdict::Unknown,
            false => self.solve(board, budgets.study, cancelled),
        };
        match verdict {
            Verdict::Winnable(line) => self.plan(board, Outlook::Winnable, line, cancelled),
            Verdict::Unwinnable => self.plan(board, Outlook::Unwinnable, Vec::new(), cancelled),
            Verdict::Unknown => {
                if !cancelled() {
                    self.undecided = Some(board.clone());
                }
                advice
            }
        }
    }
}
