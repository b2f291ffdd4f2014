//! Judges the moves that a player has made in a puzzle.

use super::{goal::Goal, puzzle::Puzzle};
use crate::{
    review::{self, AttemptGrade, Cause, Habit},
    rules::Move,
};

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

/// Why a line fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The move loses the game, for this cause if a search proves one.
    Loses(Option<Cause>),
    /// The move is a mistake of this kind.
    Habit(Habit),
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
            Goal::FollowIdea(good) if good.contains(&tried) => AttemptGrade::Best,
            Goal::FollowIdea(_) if review::is_harmless(start, tried) => AttemptGrade::Harmless,
            Goal::FollowIdea(_) => AttemptGrade::Worse,
            Goal::Improve(mistake) => review::judge_retry(start, tried, *mistake, best, cancelled)?,
        };
        Some(match grade {
            AttemptGrade::Best | AttemptGrade::AsGood => Judgement::Solved,
            AttemptGrade::Harmless => Judgement::PutOff,
            AttemptGrade::Worse => Judgement::Missed(Miss::Habit(Habit::of(start, tried, best))),
        })
    }
}
