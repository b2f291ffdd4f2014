//! Klondike's solver and advice, as the coach and the review use them.

use rand::Rng;

use super::{Board, Scoring, advice, fair::FairPlayer, solver};
use crate::{
    Move, PileType, Solvable,
    coach::{Hint, Idea},
    review::{
        BetterMove, LosingMove,
        hindsight::{self, HiddenCards},
    },
    solver::{Limits, Solution},
};

impl Solvable for Board {
    fn solve(&self, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
        solver::solve(self, limits, cancelled)
    }

    fn par_line(&self, cancelled: &dyn Fn() -> bool) -> Option<Vec<Move>> {
        solver::par_line(self, cancelled)
    }

    fn solve_short(&self, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
        solver::solve_short(self, limits, cancelled)
    }

    fn wins_try(&self, attempt: u32) -> bool {
        FairPlayer::QUICK.wins(self, attempt.into())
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
        self.unseen_cards().count()
    }

    fn pays_without_a_win(&self) -> bool {
        self.rules().scoring == Scoring::Vegas
    }

    fn best_scoring_line(&self, cancelled: &dyn Fn() -> bool) -> Vec<Move> {
        advice::most_cards_up(self, cancelled)
    }

    fn explain(&self, line: &[Move]) -> Option<Hint> {
        advice::explain(self, line)
    }

    /// Of the rules, only the draw and the recycles left bear on the moves.
    fn has_same_future(&self, other: &Self) -> bool {
        let is_same = |pile| {
            self.pile(pile) == other.pile(pile) && self.face_down(pile) == other.face_down(pile)
        };
        self.rules().draw == other.rules().draw
            && self.recycles_left() == other.recycles_left()
            && PileType::all().all(is_same)
    }

    fn judge_losing_move(
        &self,
        index: usize,
        played: Move,
        hints: &[BetterMove],
        progress: &dyn Fn(f32),
        cancelled: &dyn Fn() -> bool,
    ) -> Option<LosingMove> {
        hindsight::judge(self, index, played, hints, progress, cancelled)
    }
}

impl HiddenCards for Board {
    fn reshuffled(&self, rng: &mut impl Rng) -> Self {
        self.with_unseen_shuffled(rng)
    }

    fn fair_player_wins(&self) -> bool {
        FairPlayer::STEADY.wins(self, 0)
    }
}
