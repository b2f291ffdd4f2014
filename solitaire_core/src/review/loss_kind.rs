//! How a game was lost, in one word, for statistics.

use serde::{Deserialize, Serialize};

use super::{boundary::boundary, losing_move::Cause, whole_game::judge};
use crate::rules::GameState;

/// Why a game was not won. Files and message ids know it by its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum LossKind {
    /// The cards seen showed a better move than the one that lost.
    Foreseeable,
    /// By the cards seen, the move that lost was as good as the one that would have won.
    BadLuck,
    /// No moves could have won the deal.
    NeverWinnable,
    /// The game was left while it could still be won.
    StillWinnable,
    /// The solver could not tell.
    Undecided,
}

/// Sorts a game as its [`review`](super::review) would, or gives `None` if it was won or the work
/// was cancelled. It belongs on a background thread.
pub fn loss_kind(game: &GameState, cancelled: &dyn Fn() -> bool) -> Option<LossKind> {
    if game.board().is_won() {
        return None;
    }
    let kind = match boundary(game, &|_| {}, cancelled) {
        (_, Some(0)) => LossKind::NeverWinnable,
        (Some(last), _) if last == game.moves().len() => LossKind::StillWinnable,
        (Some(last), Some(first)) if first == last + 1 => {
            match judge(game, last, &|_| {}, cancelled).map(|losing| losing.cause) {
                Some(Cause::Foreseeable | Cause::Overlooked) => LossKind::Foreseeable,
                Some(Cause::BadLuck) => LossKind::BadLuck,
                None => LossKind::Undecided,
            }
        }
        _ => LossKind::Undecided,
    };
    (!cancelled()).then_some(kind)
}
