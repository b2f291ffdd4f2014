//! Statistics and plots for a choice of games, in a fixed amount of memory.

use std::{
    collections::VecDeque,
    ops::{Index, IndexMut},
};

use chrono::NaiveDate;
use solitaire_core::{
    DealNumber, DrawMode, GameMode, ModeKind, Played, Rules, Scoring, session::Outcome,
};
use uuid::Uuid;

use super::results::Finished;
use crate::records::stats_snapshot::StatsSnapshot;

/// A choice of games. The default is all of them, and only it includes imported totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Filter {
    /// One mode, or any.
    pub mode: Option<ModeKind>,
    /// One draw, or any.
    pub draw: Option<DrawMode>,
    /// One scoring, or any.
    pub scoring: Option<Scoring>,
    /// Leaves out wins that the coach helped with. Every loss still counts.
    pub unaided: bool,
}

/// What the statistics screen shows for one [`Filter`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    /// The totals.
    pub stats: StatsSnapshot,
    /// The time of all games, won or lost.
    pub seconds_played: u64,
    /// The sum of the scores of Vegas games, won or lost. A game that was shown adds no profit.
    pub vegas_balance: i64,
    /// All the games in order, in at most [`Figures::RATE_POINTS`] runs of equal length.
    /// The last run may be shorter.
    pub win_rates: Vec<RatePoint>,
    /// Wins by time, in steps of [`Figures::TIME_STEP`]. The last step has all slower wins too.
    pub win_times: [u32; 30],
    /// The last [`Figures::RECENT`] games, newest first.
    pub recent: VecDeque<RecentGame>,
}

/// A run of consecutive games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatePoint {
    /// How many games.
    pub games: u32,
    /// How many of them were won.
    pub wins: u32,
}

/// A finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecentGame {
    /// Its record in the history, for [`crate::Store::load_replay`].
    pub record: Uuid,
    /// Its mode, unless only a newer version knows it.
    pub mode: Option<GameMode>,
    /// How it ended.
    pub outcome: Outcome,
    /// Its deal.
    pub deal: DealNumber,
    /// Its rules.
    pub rules: Rules,
    /// Whether the coach helped.
    pub aided: bool,
    /// Its final score.
    pub score: i32,
    /// How long it took.
    pub seconds: u64,
    /// The local date on which it ended.
    pub date: NaiveDate,
}

/// The figures for every filter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AllFigures(Vec<Figures>);

impl Default for AllFigures {
    fn default() -> Self {
        Self(vec![Figures::default(); Filter::COUNT])
    }
}

impl Index<Filter> for AllFigures {
    type Output = Figures;

    fn index(&self, filter: Filter) -> &Figures {
        &self.0[filter.index()]
    }
}

impl IndexMut<Filter> for AllFigures {
    fn index_mut(&mut self, filter: Filter) -> &mut Figures {
        &mut self.0[filter.index()]
    }
}

impl RecentGame {
    pub(crate) fn of(game: &Finished) -> Self {
        let &Finished { record, mode, outcome, deal, score, date, .. } = game;
        let Played { rules, aided, seconds, .. } = game.played;
        Self { record, mode, outcome, deal, rules, aided, score, seconds, date }
    }
}

impl Filter {
    const COUNT: usize = 7 * 3 * 4 * 2;

    /// A distinct number below [`Filter::COUNT`].
    fn index(self) -> usize {
        let draw = self.draw.map_or(0, |draw| if draw == DrawMode::One { 1 } else { 2 });
        let scoring = self.scoring.map_or(0, |scoring| 1 + scoring as usize);
        let mode = self.mode.map_or(0, |mode| 1 + mode as usize);
        ((mode * 3 + draw) * 4 + scoring) * 2 + usize::from(self.unaided)
    }

    /// Every filter that lets `game` through.
    pub(crate) fn all_matching(game: &Finished) -> impl Iterator<Item = Self> {
        let (rules, aided_win) = (game.played.rules, game.played.won && game.played.aided);
        let mode = game.mode.map(GameMode::kind);
        let barred = if aided_win { 4 } else { 0 } | if mode.is_none() { 8 } else { 0 };
        (0..16).filter(move |choice| choice & barred == 0).map(move |choice| Self {
            mode: mode.filter(|_| choice & 8 != 0),
            draw: (choice & 1 != 0).then_some(rules.draw),
            scoring: (choice & 2 != 0).then_some(rules.scoring),
            unaided: choice & 4 != 0,
        })
    }
}

impl Figures {
    /// The most points in `win_rates`.
    pub const RATE_POINTS: usize = 64;
    /// The seconds that each step of `win_times` covers.
    pub const TIME_STEP: u64 = 30;
    /// The most games in `recent`.
    pub const RECENT: usize = 8;

    /// Counts a game that ended after all those counted so far.
    pub(crate) fn count(&mut self, game: &Finished) {
        let Played { won, seconds, .. } = game.played;
        game.add_to(&mut self.stats);
        self.seconds_played = self.seconds_played.saturating_add(seconds);
        if won {
            let last_step = self.win_times.len() as u64 - 1;
            self.win_times[(seconds / Self::TIME_STEP).min(last_step) as usize] += 1;
        }
        self.vegas_balance += i64::from(game.vegas_winnings());
        self.extend_win_rates(RatePoint { games: 1, wins: won.into() });
        self.recent.truncate(Self::RECENT - 1);
        self.recent.push_front(RecentGame::of(game));
    }

    fn extend_win_rates(&mut self, game: RatePoint) {
        match &mut self.win_rates[..] {
            [first, .., last] if last.games < first.games => *last = last.followed_by(game),
            _ => {
                if self.win_rates.len() == Self::RATE_POINTS {
                    let (pairs, _) = self.win_rates.as_chunks();
                    self.win_rates = pairs.iter().map(|&[a, b]| a.followed_by(b)).collect();
                }
                self.win_rates.push(game);
            }
        }
    }
}

impl RatePoint {
    fn followed_by(self, next: Self) -> Self {
        Self { games: self.games + next.games, wins: self.wins + next.wins }
    }
}
