//! What the reviews of the latest games add up to, and which games those are.

use std::collections::HashSet;

use chrono::NaiveDate;
use solitaire_core::{
    FinishedGame, MistakeId,
    review::{GameSummary, HabitCost, LossKind, Mistake},
    session::Outcome,
};
use uuid::Uuid;

use super::{filter::Filter, fold::FoldedHistory, habit_trend::HabitTrend};
use crate::records::game_record::GameRecord;

/// A game that was left after fewer choices than this has no accuracy worth showing.
const FEWEST_CHOICES: u32 = 5;

/// The reviews of the latest games since the last reset. Imported totals have no games to review.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReviewTotals {
    /// The filter that was asked for, or `None` for the games of every variant.
    pub filter: Option<Filter>,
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
    /// How often each habit has shown lately in each variant, the costliest first.
    pub trends: Vec<HabitTrend>,
    /// The clear mistakes of those games, oldest first.
    pub mistakes: Vec<OwnMistake>,
}

/// A clear mistake, with the game that it was made in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnMistake {
    /// The game.
    pub game: GameRecord,
    /// The mistake.
    pub mistake: Mistake,
}

impl OwnMistake {
    /// What the results of puzzles call it.
    pub fn id(&self) -> MistakeId {
        MistakeId { record: self.game.record, index: self.mistake.index }
    }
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
    pub(crate) fn of(filter: Option<Filter>, games: &[(GameRecord, ReviewState)]) -> Self {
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
        let played = games.iter().filter_map(|(game, state)| match state {
            ReviewState::Done(summary) if !game.played_out => Some((game.variant, summary)),
            _ => None,
        });
        let (habits, trends) =
            (HabitCost::totals(totals.habits.drain(..)), HabitTrend::all(played));
        Self { habits, trends, ..totals }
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
        let own = |mistake: &Mistake| OwnMistake { game: *game, mistake: mistake.clone() };
        self.mistakes.extend(summary.mistakes.iter().map(own));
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

/// The games that [`ReviewTotals`] covers, newest first. With no `filter` they are for puzzles, so a
/// reset leaves them, and a game stays for as long as a mistake in it is being put right.
pub fn latest_games(fold: &mut FoldedHistory, filter: Option<Filter>) -> Vec<GameRecord> {
    let open: HashSet<Uuid> = fold.puzzles.progress().open_mistakes().map(|it| it.record).collect();
    let is_wanted = |game: &&GameRecord| {
        filter.is_none_or(|filter| !fold.is_removed_by_reset(game) && filter.matches(game))
    };
    let mut games = fold.games_in_order().into_iter().rev().filter(is_wanted);
    let mut latest = Vec::from_iter(games.by_ref().take(ReviewTotals::MOST_GAMES).copied());
    latest.extend(games.filter(|game| filter.is_none() && open.contains(&game.record)));
    latest
}
