//! FreeCell's solver and advice, as the coach and the review use them.

use super::{Board, advice, player, solver};
use crate::{
    Move, Solvable,
    coach::{Hint, Idea},
    review::{BetterMove, Cause, LosingMove, Odds, missed_hint},
    solver::{Limits, Solution},
};

impl Solvable for Board {
    fn solve(&self, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
        solver::solve(self, limits, cancelled)
    }

    fn solve_short(&self, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
        solver::solve_short(self, limits, cancelled)
    }

    fn par_line(&self, cancelled: &dyn Fn() -> bool) -> Option<Vec<Move>> {
        solver::par_line(self, cancelled)
    }

    fn wins_try(&self, attempt: u32) -> bool {
        player::wins(self, attempt.into())
    }

    fn is_dead_end(&self) -> bool {
        advice::is_dead_end(self)
    }

    fn ideas(&self) -> Vec<Idea> {
        advice::ideas(self)
    }

    fn is_progress(&self, mv: Move) -> bool {
        advice::is_progress(self, mv)
    }

    fn unseen_count(&self) -> usize {
        0
    }

    fn explain(&self, line: &[Move]) -> Option<Hint> {
        advice::explain(self, line)
    }

    /// No card is hidden, so no loss is bad luck.
    fn judge_losing_move(
        &self,
        position: usize,
        played: Move,
        hints: &[BetterMove],
        _progress: &dyn Fn(f32),
        cancelled: &dyn Fn() -> bool,
    ) -> Option<LosingMove> {
        let (better, was_overlooked) = missed_hint(self, played, hints, cancelled)?;
        let cause = if was_overlooked { Cause::Overlooked } else { Cause::Foreseeable };
        Some(LosingMove { position, played, better, cause, odds: Odds { played: 0, better: 100 } })
    }
}
