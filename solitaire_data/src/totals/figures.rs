//! Statistics and plots for a choice of games, in a fixed amount of memory.

use std::collections::VecDeque;

use solitaire_core::FinishedGame;

use crate::records::{game_record::GameRecord, stats_snapshot::StatsSnapshot};

/// What the statistics screen shows for one [`Filter`](crate::Filter).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    /// The totals.
    pub stats: StatsSnapshot,
    /// The time of all games, won or lost.
    pub seconds_played: u64,
    /// The sum of the scores of Vegas games, won or lost. One that the coach played out adds no
    /// profit.
    pub vegas_balance: i64,
    /// All the games in order, in at most [`Figures::RATE_POINTS`] groups of equal size.
    /// The last group may be smaller.
    pub win_rates: Vec<RatePoint>,
    /// Wins by time, in steps of [`Figures::TIME_STEP`]. The last step has all slower wins too.
    pub win_times: [u32; 30],
    /// The last [`Figures::RECENT`] games, newest first.
    pub recent: VecDeque<GameRecord>,
}

/// A group of consecutive games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatePoint {
    /// How many games.
    pub games: u32,
    /// How many of them were won.
    pub wins: u32,
}

impl Figures {
    /// The most points in `win_rates`.
    pub const RATE_POINTS: usize = 64;
    /// The seconds that each step of `win_times` covers.
    pub const TIME_STEP: u64 = 30;
    /// The most games in `recent`.
    pub const RECENT: usize = 8;

    /// Counts a game that ended after all those counted so far.
    pub(crate) fn count(&mut self, game: &GameRecord) {
        let (won, seconds) = (game.is_won(), game.seconds);
        self.stats.count(game);
        self.seconds_played = self.seconds_played.saturating_add(seconds);
        if won {
            let last_step = self.win_times.len() as u64 - 1;
            let step = (seconds / Self::TIME_STEP).min(last_step);
            self.win_times[step as usize] += 1;
        }
        self.vegas_balance += i64::from(game.vegas_winnings());
        self.extend_win_rates(RatePoint { games: 1, wins: won.into() });
        self.recent.truncate(Self::RECENT - 1);
        self.recent.push_front(*game);
    }

    /// Adds a game to the last group or, if that is as large as the first, starts a new group.
    fn extend_win_rates(&mut self, game: RatePoint) {
        if let [first, .., last] = &mut self.win_rates[..]
            && last.games < first.games
        {
            *last = last.followed_by(game);
            return;
        }
        if self.win_rates.len() == Self::RATE_POINTS {
            // Joining neighbours halves the number of groups and doubles their size.
            let (pairs, _) = self.win_rates.as_chunks();
            self.win_rates = pairs.iter().map(|&[a, b]| a.followed_by(b)).collect();
        }
        self.win_rates.push(game);
    }
}

impl RatePoint {
    fn followed_by(self, next: Self) -> Self {
        Self { games: self.games + next.games, wins: self.wins + next.wins }
    }
}
