//! Judges a move that the player tries in place of one of the game's.

use super::{
    budget::{self, limits},
    comparison::compare,
    graded_move::SLIP,
    harmless::is_harmless,
    trials::{self, is_all_seen, share},
    whole_game::Review,
};
use crate::{
    coach::Outlook,
    rules::{GameState, Move},
    solver::{self, Verdict},
};

/// How a move that is tried compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum AttemptGrade {
    /// It is the move that the review shows.
    Best,
    /// It is about as good, by the cards seen.
    AsGood,
    /// It is safe or can be taken back, so it only puts the choice off.
    Harmless,
    /// It is clearly worse, or it is the game's own mistake again.
    Worse,
}

/// What came of a move that the player tried.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    /// How it compares with the best move.
    pub grade: AttemptGrade,
    /// The chance that it leaves, on the scale of the review's chance for the best move.
    pub chance: f32,
    /// Whether the game could truly have been won after it.
    pub outlook: Outlook,
}

impl Review {
    /// Judges `tried` in place of the move `index` of `game`. The best move is that of its
    /// [`GradedMove`](super::GradedMove), and at the losing move also the one that keeps the win.
    ///
    /// It is `None` if `tried` is illegal, that move has no grade yet, or the work is cancelled.
    pub fn judge_attempt(
        &self,
        game: &GameState,
        index: usize,
        tried: Move,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Attempt> {
        let (graded, before) = (self.moves.get(index)?, game.position(index));
        let after = before.after(&[tried])?;
        let outlook = match self.outlook(index) {
            Outlook::Unwinnable => Outlook::Unwinnable,
            _ => match solver::solve(&after, limits(&after), cancelled).verdict {
                Verdict::Winnable(_) => Outlook::Winnable,
                Verdict::Unwinnable => Outlook::Unwinnable,
                Verdict::Unknown => Outlook::Unknown,
            },
        };
        let losing = self.losing_move_at(index);
        let is_mistake = graded.grade.is_mistake();
        let by_sight = graded.best.map(|best| best.mv).filter(|_| is_mistake || losing.is_none());
        let best = Vec::from_iter(by_sight.into_iter().chain(losing.map(|it| it.better.hint.mv)));
        let is_lost = is_all_seen(&before) && outlook == Outlook::Unwinnable;

        let (grade, chance) = if best.contains(&tried) {
            (AttemptGrade::Best, graded.best_chance)
        } else if tried == graded.played {
            let is_faulted = is_mistake || losing.is_some_and(|it| it.was_foreseeable());
            (if is_faulted { AttemptGrade::Worse } else { AttemptGrade::AsGood }, graded.chance)
        } else if is_lost && self.outlook(index) == Outlook::Winnable {
            (AttemptGrade::Worse, 0.0)
        } else if is_harmless(&before, tried) {
            (AttemptGrade::Harmless, graded.best_chance)
        } else if let Some(found) = compare(&before, tried, &best, SLIP, cancelled) {
            // It has to win back half of what the mistake gave up, and any proven win will do.
            let wins = is_all_seen(&before) && losing.is_some() && outlook == Outlook::Winnable;
            let is_worse = found.lead.gain >= SLIP.max(graded.loss() / 2.0) && !wins;
            let grade = if is_worse { AttemptGrade::Worse } else { AttemptGrade::AsGood };
            (grade, (graded.best_chance - found.lead.gain).clamp(0.0, 1.0))
        } else {
            let games = trials::play(&before, Some(tried), 0..budget::games(&before), cancelled);
            (AttemptGrade::AsGood, share(&games))
        };
        (!cancelled()).then_some(Attempt { grade, chance, outlook })
    }
}
