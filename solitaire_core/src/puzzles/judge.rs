//! Judges the moves that a player has made in a puzzle.

use super::{
    goal::{Goal, Target},
    keep_win::WIN_LIMITS,
    miss::{FailedLine, Miss},
    puzzle::Puzzle,
    shortfall::Problem,
    sight::Sight,
};
use crate::{
    review::{self, AttemptGrade, Cause, Habit},
    rules::Move,
    solver::{self, Limits, Verdict, budget::Budget},
};

/// This is far more than it took to prove any puzzle, and only guards against a wait.
const JUDGE_LIMITS: Limits = Limits::nodes(1_000_000);

/// Where a player stands in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The goal can still be met, for example by these further moves.
    OnTrack(Vec<Move>),
    /// The one move is safe or can be taken back, so it only puts the choice off. It does not count.
    PutOff,
    /// The goal is met.
    Solved,
    /// The goal can no longer be met.
    Missed(Miss),
}

impl Puzzle {
    /// Judges the moves `played` from its position. It is `None` if one is illegal, or the search is
    /// cancelled.
    pub fn judge(&self, played: &[Move], cancelled: &dyn Fn() -> bool) -> Option<Judgement> {
        let start = self.game.board();
        start.after(played)?;
        let (Some(&tried), Some(&best)) = (played.first(), self.solution.first()) else {
            return Some(Judgement::OnTrack(self.solution.clone()));
        };
        let grade = match &self.goal {
            Goal::FollowIdea(good) | Goal::KeepWin(good) if good.contains(&tried) => {
                AttemptGrade::Best
            }
            Goal::FollowIdea(_) | Goal::KeepWin(_) if review::is_harmless(start, tried) => {
                AttemptGrade::Harmless
            }
            Goal::FollowIdea(_) => AttemptGrade::Worse,
            Goal::Improve(mistake) => review::judge_retry(start, tried, *mistake, best, cancelled)?,
            Goal::KeepWin(_) => {
                let cause = self.cause(tried, cancelled);
                return (!cancelled()).then_some(Judgement::Missed(Miss::Loses(cause)));
            }
            &Goal::Reach { target, within } => {
                let played = &played[..played.len().min(within)];
                let judgement = self.judge_line(target, within, played, cancelled);
                return judgement.filter(|_| !cancelled());
            }
        };
        Some(match grade {
            AttemptGrade::Best | AttemptGrade::AsGood => Judgement::Solved,
            AttemptGrade::Harmless => Judgement::PutOff,
            AttemptGrade::Worse => Judgement::Missed(Miss::Habit(Habit::of(start, tried, best))),
        })
    }

    fn cause(&self, tried: Move, cancelled: &dyn Fn() -> bool) -> Option<Cause> {
        let start = self.game.board();
        let verdict = solver::solve(&start.after(&self.solution)?, WIN_LIMITS, cancelled).verdict;
        let Verdict::Winnable(rest) = verdict else { return None };
        review::losing_cause(start, tried, &[self.solution.clone(), rest].concat(), cancelled)
    }

    fn judge_line(
        &self,
        target: Target,
        within: usize,
        played: &[Move],
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Judgement> {
        let problem = &Problem::new(self.game.board(), target);
        let (mut now, mut sight) = (problem.start.clone(), Sight::of(problem.start));
        for &mv in played {
            now.play(mv).ok()?;
            sight = sight.and(&now);
            if problem.shortfall(&now) == 0 {
                return Some(Judgement::Solved);
            }
        }
        if let Some(rest) = self.solution.strip_prefix(played) {
            return Some(Judgement::OnTrack(rest.to_vec()));
        }
        let (now, left) = (&now, within - played.len());
        let search = |sight| {
            problem.shortest(now, sight, left, &mut Budget::new(JUDGE_LIMITS, cancelled)).ok()?
        };
        // A line that needs luck counts too, but makes a poor hint.
        Some(match search(Some(sight)).or_else(|| search(None)) {
            Some(rest) => Judgement::OnTrack(rest),
            None => Judgement::Missed(
                FailedLine { problem, played, now, sight, left, cancelled }.miss(),
            ),
        })
    }
}
