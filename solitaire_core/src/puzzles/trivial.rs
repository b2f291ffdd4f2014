//! Tells the puzzles in which the first plan that anyone would try simply works.

use std::collections::HashSet;

use super::{
    goal::Target,
    natural::{candidates, counts_up, most_appealing},
    shortfall::Problem,
    sight::Sight,
};
use crate::{
    cards::Rank,
    review::transfer::Transfer,
    rules::{Move, PileType, Position},
    solver::budget::{Budget, Stopped},
};

impl Problem<'_> {
    /// Whether a plan that takes no thought is as quick as `solution`.
    pub fn is_trivial(&self, solution: &[Move], budget: &mut Budget) -> Result<bool, Stopped> {
        let (start, within) = (self.start, solution.len());
        let works = |fits: &dyn Fn(Transfer) -> bool| self.plan_works(start, within, fits);
        if !start.grid().has_covers {
            // The plan is to move the cards of one column away, one after another: each to its
            // most natural place, or all to the cells.
            let sends = matches!(self.target, Target::SendHome(_));
            let digs = |at: PileType| works(&|it| it.from == at || sends && it.to.is_foundation());
            let parks = |at: PileType| works(&|it| it.from == at && it.to.is_cell());
            return Ok(start.description().column_piles().any(|at| digs(at) || parks(at)));
        }
        let decoys = self.decoys(solution, budget)?;
        let forks = decoys.iter().filter(|&&it| it > 0).count();
        let first = solution.first().and_then(|&mv| Transfer::of(start, mv));
        if first.and_then(counts_up).is_some() {
            // The plan is to count straight up or down, and to a card the short way round. With only
            // one fork, a wrong count is soon put right.
            let counts = |up| self.count_works(start, within, up);
            return Ok(match self.target {
                Target::TakeCard(_) => within <= Rank::COUNT / 2,
                _ => forks < 2 || counts(true) || counts(false),
            });
        }
        // What is left is a chain of pairs, and one decoy does not make that a puzzle. Where any
        // cards count, the chain is all there is to see, so it must fork more than once.
        Ok(match self.target {
            Target::ClearCards(_) => forks < 2,
            _ => decoys.iter().sum::<usize>() < 2,
        })
    }

    /// Whether making the most natural of the moves that `fit`, `left` times, can reach the target.
    fn plan_works(&self, now: &Position, left: usize, fits: &dyn Fn(Transfer) -> bool) -> bool {
        let least = self.least_moves(now);
        if least == 0 || least > left {
            return least == 0;
        }
        let mut moves = candidates(now, Sight::of(self.start), Some(self));
        moves.retain(|it| Transfer::of(now, it.mv).is_some_and(fits));
        most_appealing(&moves).any(|it| self.plan_works(&it.after, left - 1, fits))
    }

    /// Whether some `left` moves that all count `up`, or all down, reach the target.
    fn count_works(&self, now: &Position, left: usize, up: bool) -> bool {
        let steps = Sight::of(self.start).transfers(now).filter(|&it| counts_up(it) == Some(up));
        let mut next = steps.filter_map(|it| now.after(&[it.mv]));
        self.shortfall(now) == 0 || left > 0 && next.any(|it| self.count_works(&it, left - 1, up))
    }

    /// For each move of `solution`, how many others fail there that did not fail earlier.
    fn decoys(&self, solution: &[Move], budget: &mut Budget) -> Result<Vec<usize>, Stopped> {
        let (sight, mut known) = (Sight::of(self.start), HashSet::new());
        let new_decoys = |played: usize| {
            let (now, mut count) = (self.start.after(&solution[..played]).ok_or(Stopped)?, 0);
            for it in candidates(&now, sight, None) {
                let left = solution.len() - played - 1;
                let fails = self.shortest(&it.after, Some(sight), left, budget)?.is_none();
                count += usize::from(fails && known.insert(it.mv));
            }
            Ok(count)
        };
        (0..solution.len()).map(new_decoys).collect()
    }
}
