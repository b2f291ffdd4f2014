//! The headline statistics, as `stats.json` and `import` records hold them.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use solitaire_core::{DrawMode, FinishedGame, GameMode};

use super::game_record::GameRecord;

/// Totals over some games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StatsSnapshot {
    /// Games won or lost.
    pub games_played: u64,
    /// Games won.
    pub games_won: u64,
    /// Games given up after a move.
    pub games_lost: u64,
    /// Wins since the last loss.
    pub win_streak_current: u64,
    /// The longest run of wins.
    pub win_streak_best: u64,
    /// The mean time of a win, rounded down; 0 with no win.
    pub avg_time_seconds: u64,
    /// The time of the fastest win; `u64::MAX` with no win.
    pub fastest_win_seconds: u64,
    /// The sum of the scores of wins.
    pub lifetime_score: u64,
    /// The highest score of a win.
    pub best_single_score: u64,
    /// Wins in draw one.
    pub draw_one_wins: u64,
    /// Wins in draw three.
    pub draw_three_wins: u64,
    /// When the last of these games ended; the Unix epoch with none.
    pub last_modified: DateTime<Utc>,
    /// The sum of the times of wins.
    #[serde(default)]
    pub total_win_seconds: u64,
}

impl Default for StatsSnapshot {
    fn default() -> Self {
        Self {
            games_played: 0,
            games_won: 0,
            games_lost: 0,
            win_streak_current: 0,
            win_streak_best: 0,
            avg_time_seconds: 0,
            fastest_win_seconds: u64::MAX,
            lifetime_score: 0,
            best_single_score: 0,
            draw_one_wins: 0,
            draw_three_wins: 0,
            last_modified: DateTime::UNIX_EPOCH,
            total_win_seconds: 0,
        }
    }
}

/// Saturates, because an imported total can be any number.
fn add(total: &mut u64, amount: u64) {
    *total = total.saturating_add(amount);
}

impl StatsSnapshot {
    /// Counts a game that was won or lost after all those counted so far.
    pub(crate) fn count(&mut self, game: &GameRecord) {
        if game.is_won() {
            self.count_win(game.score, game.seconds, game.draw);
            if !game.repeat {
                self.update_bests(game.score, game.seconds);
            }
            // A game that could not have ended a streak does not lengthen one.
            if !game.repeat && game.mode.is_none_or(GameMode::counts_losses) {
                self.lengthen_streak();
            }
        } else {
            self.count_loss();
        }
        self.last_modified = self.last_modified.max(game.ended);
    }

    /// Counts a win, apart from bests and streaks. A negative score counts as 0.
    fn count_win(&mut self, score: i32, time_seconds: u64, draw: Option<DrawMode>) {
        let score = u64::try_from(score).unwrap_or(0);
        add(&mut self.games_played, 1);
        add(&mut self.games_won, 1);
        add(&mut self.total_win_seconds, time_seconds);
        add(&mut self.lifetime_score, score);
        match draw {
            Some(DrawMode::One) => add(&mut self.draw_one_wins, 1),
            Some(DrawMode::Three) => add(&mut self.draw_three_wins, 1),
            None => {}
        }
        self.avg_time_seconds = self.total_win_seconds / self.games_won;
    }

    /// Updates the fastest time and the highest score with those of a win.
    fn update_bests(&mut self, score: i32, time_seconds: u64) {
        self.fastest_win_seconds = self.fastest_win_seconds.min(time_seconds);
        self.best_single_score = self.best_single_score.max(u64::try_from(score).unwrap_or(0));
    }

    /// Adds a win to the streak.
    fn lengthen_streak(&mut self) {
        add(&mut self.win_streak_current, 1);
        self.win_streak_best = self.win_streak_best.max(self.win_streak_current);
    }

    /// Counts a loss, which ends the streak.
    fn count_loss(&mut self) {
        add(&mut self.games_played, 1);
        add(&mut self.games_lost, 1);
        self.win_streak_current = 0;
    }

    /// The share of games won, from 0 to 100; `None` with no games.
    pub fn win_rate(&self) -> Option<f32> {
        (self.games_played > 0).then(|| 100.0 * self.games_won as f32 / self.games_played as f32)
    }

    /// The time of the fastest win, if there is one.
    pub fn fastest_win(&self) -> Option<u64> {
        (self.fastest_win_seconds != u64::MAX).then_some(self.fastest_win_seconds)
    }

    /// Merges imported totals. They may be of the same games, so they cannot be added.
    pub(crate) fn merged_with(self, other: &Self) -> Self {
        let wins = |stats: &Self| (stats.games_won, stats.avg_time_seconds);
        let (games_won, avg_time_seconds) = wins(&self).max(wins(other));
        Self {
            games_played: self.games_played.max(other.games_played),
            games_won,
            games_lost: self.games_lost.max(other.games_lost),
            win_streak_current: self.win_streak_current.max(other.win_streak_current),
            win_streak_best: self.win_streak_best.max(other.win_streak_best),
            avg_time_seconds,
            fastest_win_seconds: self.fastest_win_seconds.min(other.fastest_win_seconds),
            lifetime_score: self.lifetime_score.max(other.lifetime_score),
            best_single_score: self.best_single_score.max(other.best_single_score),
            draw_one_wins: self.draw_one_wins.max(other.draw_one_wins),
            draw_three_wins: self.draw_three_wins.max(other.draw_three_wins),
            last_modified: self.last_modified.max(other.last_modified),
            total_win_seconds: avg_time_seconds.saturating_mul(games_won),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn win(stats: &mut StatsSnapshot, score: i32, seconds: u64, draw: DrawMode) {
        stats.count_win(score, seconds, Some(draw));
        stats.update_bests(score, seconds);
        stats.lengthen_streak();
    }

    #[test]
    fn with_no_games_there_is_no_rate_and_no_fastest_win() {
        assert_eq!(StatsSnapshot::default().win_rate(), None);
        assert_eq!(StatsSnapshot::default().fastest_win(), None);
    }

    #[test]
    fn a_negative_score_counts_as_zero_and_averages_do_not_drift() {
        let mut stats = StatsSnapshot::default();
        win(&mut stats, -7, 100, DrawMode::One);
        win(&mut stats, 500, 101, DrawMode::Three);
        stats.count_loss();
        win(&mut stats, 200, 102, DrawMode::One);
        assert_eq!((stats.lifetime_score, stats.best_single_score), (700, 500));
        assert_eq!((stats.avg_time_seconds, stats.fastest_win()), (101, Some(100)));
        assert_eq!((stats.win_streak_current, stats.win_streak_best), (1, 2));
        assert_eq!((stats.draw_one_wins, stats.draw_three_wins), (2, 1));
        assert_eq!(stats.win_rate(), Some(75.0));
    }
}
