//! Spider's solver and advice, as the coach and the review use them.

use rand::Rng;

use super::{
    Board, Suits, advice,
    solver::{self, FairPlayer},
};
use crate::{
    Move, Solvable,
    coach::{Budgets, Hint, Idea},
    review::{
        BetterMove, LosingMove,
        hindsight::{self, HiddenCards},
    },
    solver::{Limits, Solution},
};

/// A node takes about 0.6 µs, so a verdict and a hint together take under half a second.
const BUDGETS: Budgets = Budgets {
    first_look: 30_000,
    verdict: 300_000,
    study: 6_000_000,
    hint: 150_000,
    idea: 25_000,
    review: 1_200_000,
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

    /// The coach makes this same search, so it proves every deal that was dealt as proven.
    fn dealing_limits(&self) -> Limits {
        Limits::nodes(BUDGETS.verdict)
    }

    fn budgets(&self) -> Budgets {
        BUDGETS
    }

    /// With more suits the player looks further, and with four it may start again several times.
    /// Otherwise hardly a deal would be easy.
    fn wins_try(&self, attempt: u32) -> bool {
        let (width, games) = match self.suits() {
            Suits::One => (1, 1),
            Suits::Two => (3, 1),
            Suits::Four => (8, 8),
        };
        let seed = |game| attempt.wrapping_mul(games).wrapping_add(game);
        (0..games).any(|game| FairPlayer::erratic(width, seed(game)).wins(self))
    }

    fn is_dead_end(&self) -> bool {
        solver::is_dead_end(self)
    }

    fn ideas(&self) -> Vec<Idea> {
        advice::ideas(self)
    }

    fn is_progress(&self, mv: Move) -> bool {
        advice::is_progress(self, mv)
    }

    fn explain(&self, line: &[Move]) -> Option<Hint> {
        advice::explain(self, line)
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
        FairPlayer::STEADY.wins(self)
    }
}
