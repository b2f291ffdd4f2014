//! The mistakes that are worth trying again, and how a new try compares.

use serde::{Deserialize, Serialize};

use super::{
    attempt::AttemptGrade,
    budget::limits,
    comparison::compare,
    graded_move::{GradedMove, SLIP},
    habit::Habit,
    harmless::is_harmless,
    losing_move::LosingMove,
    trials::is_all_seen,
};
use crate::{
    rules::{GameState, Move, Position},
    solver::{self, Verdict},
};

/// The least chance that a mistake gave up, if the better move is to be clear.
const CLEAR: f32 = 2.0 * SLIP;

/// A move for which the cards seen showed a clearly better one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// Its index among the game's moves.
    pub index: usize,
    /// The better move, in the game's notation.
    pub better: String,
    /// Its kind.
    pub habit: Habit,
}

/// The clear mistakes of `game`, in order. A habit that shows on move after move is one mistake.
pub fn clear_mistakes(
    game: &GameState,
    moves: &[GradedMove],
    losing: Option<&LosingMove>,
) -> Vec<Mistake> {
    let mistake = |index: usize| {
        let graded = moves.get(index)?;
        let by_sight = graded.best.filter(|_| graded.loss() >= CLEAR).map(|it| it.mv);
        // With cards unseen, the move that would have won may have been a guess.
        let losing = losing.filter(|it| it.position == index && is_all_seen(&game.position(index)));
        let by_proof = losing.and_then(|it| Some((it.better.hint.mv, it.habit?)));
        let (better, habit) = by_proof.or(by_sight.zip(graded.habit))?;
        Some(Mistake { index, better: game.board().rules().write_move(better), habit })
    };
    let mut mistakes = Vec::from_iter((0..moves.len()).filter_map(mistake));
    mistakes.dedup_by_key(|it| (it.habit, it.better.clone()));
    mistakes
}

/// Judges `tried` in a position where `mistake` was made in place of `better`. It is `None` if
/// `tried` is illegal, or the work is cancelled.
pub fn judge_retry(
    position: &Position,
    tried: Move,
    mistake: Move,
    better: Move,
    cancelled: &dyn Fn() -> bool,
) -> Option<AttemptGrade> {
    let is_winnable = |mv: Move| {
        let after = position.after(&[mv]).filter(|_| is_all_seen(position))?;
        match solver::solve(&after, limits(&after), cancelled).verdict {
            Verdict::Winnable(_) => Some(true),
            Verdict::Unwinnable => Some(false),
            Verdict::Unknown => None,
        }
    };
    position.after(&[tried])?;
    let grade = match (is_winnable(tried), is_winnable(mistake)) {
        _ if tried == better => AttemptGrade::Best,
        _ if tried == mistake => AttemptGrade::Worse,
        _ if is_harmless(position, tried) => AttemptGrade::Harmless,
        (Some(false), _) if is_winnable(better) == Some(true) => AttemptGrade::Worse,
        (Some(true), Some(false)) => AttemptGrade::AsGood,
        _ if compare(position, tried, &[better], SLIP, cancelled)?.lead.gain >= SLIP => {
            AttemptGrade::Worse
        }
        _ => AttemptGrade::AsGood,
    };
    (!cancelled()).then_some(grade)
}
