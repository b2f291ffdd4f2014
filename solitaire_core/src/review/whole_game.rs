//! The review of a whole game.

use super::{
    better_move::{BetterMove, better_moves},
    boundary::boundary,
    hindsight,
    losing_move::LosingMove,
};
use crate::{coach::Outlook, rules::GameState};

/// The share of the progress that goes to finding the losing move; the rest goes to judging it.
const SEARCH_SHARE: f32 = 0.7;

/// What the solver makes of a whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The last position proven winnable. So are all before it.
    pub last_winnable: Option<usize>,
    /// The first position proven lost. So are all after it.
    pub first_lost: Option<usize>,
    /// How the game went.
    pub finding: Finding,
}

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It was won.
    Won,
    /// It was left while it could still be won, starting with this hint.
    StillWinnable(BetterMove),
    /// No moves could have won the deal.
    NeverWinnable,
    /// One move lost it.
    Lost(LosingMove),
    /// The solver could not decide the positions after the last winnable one.
    Undecided,
}

impl Review {
    /// The mark for one position of the timeline.
    pub fn outlook(&self, position: usize) -> Outlook {
        if self.last_winnable.is_some_and(|last| position <= last) {
            Outlook::Winnable
        } else if self.first_lost.is_some_and(|first| position >= first) {
            Outlook::Unwinnable
        } else {
            Outlook::Unknown
        }
    }
}

/// Reviews `game`, or gives `None` if cancelled. It belongs on a background thread.
///
/// `progress` is told the share done, which never falls and ends at 1. `cancelled` is asked many
/// times a second, and must stay true once it is. The same game always gets the same review.
pub fn review(
    game: &GameState,
    progress: &dyn Fn(f32),
    cancelled: &dyn Fn() -> bool,
) -> Option<Review> {
    let (last_winnable, first_lost) =
        boundary(game, &|done| progress(SEARCH_SHARE * done), cancelled);
    let finding = match (last_winnable, first_lost) {
        _ if game.board().is_won() => Some(Finding::Won),
        (_, Some(0)) => Some(Finding::NeverWinnable),
        (Some(last), _) if last == game.moves().len() => {
            better_moves(game.board(), cancelled).first().copied().map(Finding::StillWinnable)
        }
        (Some(last), Some(first)) if first == last + 1 => {
            let progress = |done| progress(SEARCH_SHARE + (1.0 - SEARCH_SHARE) * done);
            judge(game, last, &progress, cancelled).map(Finding::Lost)
        }
        _ => None,
    };
    if cancelled() {
        return None;
    }
    progress(1.0);
    Some(Review { last_winnable, first_lost, finding: finding.unwrap_or(Finding::Undecided) })
}

/// Judges the move of `game` at `index`, which lost it.
pub(super) fn judge(
    game: &GameState,
    index: usize,
    progress: &dyn Fn(f32),
    cancelled: &dyn Fn() -> bool,
) -> Option<LosingMove> {
    let (board, &played) = (game.position(index), game.moves().get(index)?);
    hindsight::judge(&board, index, played, &better_moves(&board, cancelled), progress, cancelled)
}
