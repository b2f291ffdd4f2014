//! How many losses there were of each kind, and which games those are.

use solitaire_core::{review::LossKind, session::Outcome};
use uuid::Uuid;

use super::{filter::Filter, fold::FoldedHistory};

/// The latest losses since the last reset, by kind. Imported totals have no games to judge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LossCounts {
    /// The filter that was asked for.
    pub filter: Filter,
    /// Losses in which the cards seen showed a better move.
    pub foreseeable: u32,
    /// Losses in which the losing move looked as good as the one that would have won.
    pub bad_luck: u32,
    /// Losses of deals that no moves could have won.
    pub never_winnable: u32,
    /// Games that were given up while they could be won, or that the coach played out.
    pub still_winnable: u32,
    /// Losses that the solver could not decide, or whose moves cannot be replayed.
    pub undecided: u32,
    /// Losses not yet judged.
    pub pending: u32,
}

impl LossCounts {
    /// The most losses that are counted.
    pub const MOST_LOSSES: usize = 1000;

    /// Moves one pending loss to its kind.
    pub(crate) fn count_judged(&mut self, kind: LossKind) {
        let count = match kind {
            LossKind::Foreseeable => &mut self.foreseeable,
            LossKind::BadLuck => &mut self.bad_luck,
            LossKind::NeverWinnable => &mut self.never_winnable,
            LossKind::StillWinnable => &mut self.still_winnable,
            LossKind::Undecided => &mut self.undecided,
        };
        *count += 1;
        self.pending = self.pending.saturating_sub(1);
    }
}

/// The record ids of the losses that [`LossCounts`] covers, newest first.
pub fn latest_losses(fold: &FoldedHistory, filter: Filter) -> Vec<Uuid> {
    let losses = fold.games_in_order().into_iter().rev().filter(|game| {
        game.outcome == Outcome::Lost && !fold.is_removed_by_reset(game) && filter.matches(game)
    });
    losses.take(LossCounts::MOST_LOSSES).map(|game| game.record).collect()
}
