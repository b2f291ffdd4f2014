//! Which hint a losing move is compared with.

use super::better_move::BetterMove;
use crate::{
    rules::{Move, Position},
    solver::{self, Limits, Verdict},
};

/// The search for each move that might have come first.
const SKIPPED_MOVE_LIMITS: Limits = Limits::nodes(300_000);

/// The hint to compare with `played`, and whether it is a safe card that was overlooked.
///
/// It is the first hint, unless that sends up a safe card after which `played` would still have
/// lost. Before a draw, it is then a hint that would have made the draw harmless, or failing that
/// the safe card, which was at least the way forward. Before another move, it is the next hint.
pub fn missed_hint(
    board: &Position,
    played: Move,
    hints: &[BetterMove],
    cancelled: &dyn Fn() -> bool,
) -> Option<(BetterMove, bool)> {
    let (&first, others) = hints.split_first()?;
    if board.safe_move() != Some(first.hint.mv) {
        return Some((first, false));
    }
    let saves = |better: &BetterMove| {
        board.after(&[better.hint.mv, played]).is_some_and(|next| {
            matches!(
                solver::solve(&next, SKIPPED_MOVE_LIMITS, cancelled).verdict,
                Verdict::Winnable(_)
            )
        })
    };
    Some(if saves(&first) {
        (first, true)
    } else if played == Move::Draw {
        others.iter().copied().find(saves).map_or((first, true), |other| (other, false))
    } else {
        (others.first().copied().unwrap_or(first), false)
    })
}
