//! What the reviews of the latest games add up to, and which games those are.

use chrono::NaiveDate;
use solitaire_core::{
    FinishedGame,
    review::{GameSummary, HabitCost, LossKind},
    session::Outcome,
};
use uuid::Uuid;

use super::{filter::Filter, fold::FoldedHistory};
use crate::records::game_record::GameRecord;

/// A game that was left after fewer choices than this has no accuracy worth showing.
const FEWEST_CHOICES: u32 = 5;

/// The reviews of the latest games since the last reset. Imported totals have no games to review.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReviewTotals {
    /// The filter that was asked for.
    pub filter: Filter,
    /// How many games these totals cover, the pending ones included.
    pub games: u32,
    /// Games not yet reviewed.
    pub pending: u32,
    /// The losses among the reviewed games.
    pub losses: LossCounts,
    /// The accuracy of each game, oldest first. A game that the coach played out, or that was left
    /// after a few moves, has none.
    pub accuracies: Vec<GameAccuracy>,
    /// The kinds of mistake in the games that the player played, the costliest first.
    pub habits: Vec<HabitCost>,
}

/// Losses by kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LossCounts {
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
}

/// How well one game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameAccuracy {
    /// The record's id, for [`Store::load_replay`](crate::Store::load_replay).
    pub record: Uuid,
    /// The local date on which it ended.
    pub date: NaiveDate,
    /// Whether it was won.
    pub is_won: bool,
    /// From 0 to 100.
    pub accuracy: u8,
}

/// How far the review of a game has come.
#[derive(Clone, Debug)]
pub enum ReviewState {
    Pending,
    /// Its record cannot be read or replayed.
    Failed,
    Done(GameSummary),
}

impl ReviewTotals {
    /// The most games that are covered.
    pub const MOST_GAMES: usize = 200;

    /// The totals of `games`, which come newest first.
    pub(crate) fn of(filter: Filter, games: &[(GameRecord, ReviewState)]) -> Self {
        let mut totals = Self { filter, games: games.len() as u32, ..Self::default() };
        for (game, state) in games.iter().rev() {
            let loss = match state {
                ReviewState::Pending => {
                    totals.pending += 1;
                    continue;
                }
                ReviewState::Failed => LossKind::Undecided,
                ReviewState::Done(summary) => {
                    totals.add_play(game, summary);
                    // A loss whose moves win is a game that the coach played out.
                    summary.loss.unwrap_or(LossKind::StillWinnable)
                }
            };
            *totals.losses.count_of(loss) += u32::from(game.outcome == Outcome::Lost);
        }
        Self { habits: HabitCost::totals(totals.habits.drain(..)), ..totals }
    }

    /// The mean of the accuracies, if there are any.
    pub fn usual_accuracy(&self) -> Option<u8> {
        let sum: usize = self.accuracies.iter().map(|game| usize::from(game.accuracy)).sum();
        let games = self.accuracies.len();
        (sum + games / 2).checked_div(games).map(|mean| mean as u8)
    }

    fn add_play(&mut self, game: &GameRecord, summary: &GameSummary) {
        if game.played_out {
            return;
        }
        self.habits.extend(&summary.habits);
        if summary.choices >= FEWEST_CHOICES {
            let (is_won, accuracy) = (game.is_won(), summary.accuracy.min(100));
            self.accuracies.push(GameAccuracy {
                record: game.record,
                date: game.date,
                is_won,
                accuracy,
            });
        }
    }
}

impl LossCounts {
    fn count_of(&mut self, kind: LossKind) -> &mut u32 {
        match kind {
            LossKind::Foreseeable => &mut self.foreseeable,
            LossKind::BadLuck => &mut self.bad_luck,
            LossKind::NeverWinnable => &mut self.never_winnable,
            LossKind::StillWinnable => &mut self.still_winnable,
            LossKind::Undecided => &mut self.undecided,
        }
    }
}

/// The games that [`ReviewTotals`] covers, newest first.
pub fn latest_games(fold: &FoldedHistory, filter: Filter) -> Vec<GameRecord> {
    let games = fold.games_in_order().into_iter().rev();
    let games = games.filter(|game| !fold.is_removed_by_reset(game) && filter.matches(game));
    games.take(ReviewTotals::MOST_GAMES).copied().collect()
}
