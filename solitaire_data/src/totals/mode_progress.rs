//! How far the player has come in each mode.

use std::{
    collections::{BTreeMap, HashSet},
    iter,
    time::Duration,
};

use chrono::{Datelike, NaiveDate};
use solitaire_core::{DealNumber, FinishedGame, GameMode, PerVariant, Rules, RunId, Rung, Variant};

use crate::records::game_record::GameRecord;

/// The daily calendar, the runs of time attack and the ladder. Like XP, they outlast a reset.
///
/// A daily win belongs to the date that the deal is for, whenever and wherever it was played. So
/// winning a day that was missed mends the streak, and no clock or time zone can break one. A win in
/// any variant keeps the streak; the runs and the ladder are each variant's own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ModeProgress {
    days: BTreeMap<NaiveDate, PerVariant<Option<DailyWin>>>,
    runs: BTreeMap<RunId, u32>,
    best_run: PerVariant<u32>,
    highest_rung: PerVariant<Option<Rung>>,
    won_deals: HashSet<(DealNumber, Rules)>,
}

/// The best that was done with one daily deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyWin {
    /// The time of the fastest win.
    pub seconds: u64,
    /// The score of that win.
    pub score: i32,
    /// Whether the coach helped with that win.
    pub aided: bool,
}

impl ModeProgress {
    /// The win of the daily deal of `date`, if there is one.
    pub fn daily_win(&self, variant: Variant, date: NaiveDate) -> Option<DailyWin> {
        self.days.get(&date)?[variant]
    }

    /// How many of the daily deals of `date` are won.
    pub fn wins_of_day(&self, date: NaiveDate) -> usize {
        self.days.get(&date).map_or(0, count_wins)
    }

    /// How many daily deals are won in all.
    pub fn daily_wins(&self) -> usize {
        self.days.values().map(count_wins).sum()
    }

    /// The most daily deals of one date that are won.
    pub(crate) fn best_day(&self) -> usize {
        self.days.values().map(count_wins).max().unwrap_or(0)
    }

    /// How many daily deals are won in each month that has a win, by its first day.
    pub fn wins_by_month(&self) -> BTreeMap<NaiveDate, usize> {
        let mut months = BTreeMap::new();
        for (&date, day) in &self.days {
            *months.entry(date.with_day(1).unwrap_or(date)).or_default() += count_wins(day);
        }
        months
    }

    /// How many dates in a row are won, up to `today`, or up to yesterday while today is open.
    pub fn daily_streak(&self, today: NaiveDate) -> usize {
        let is_won = |date: &NaiveDate| self.days.contains_key(date);
        // Flying west can put a date that was won in the future.
        let onward = today.iter_days().take_while(is_won).count();
        onward + iter::successors(today.pred_opt(), NaiveDate::pred_opt).take_while(is_won).count()
    }

    /// The most dates in a row that are won.
    pub fn best_daily_streak(&self) -> usize {
        let dates: Vec<_> = self.days.keys().collect();
        let streaks = dates.chunk_by(|&&date, &&next| date.succ_opt() == Some(next));
        streaks.map(<[_]>::len).max().unwrap_or(0)
    }

    /// The wins of one run of time attack.
    pub fn run_wins(&self, run: RunId) -> u32 {
        self.runs.get(&run).copied().unwrap_or(0)
    }

    /// The most wins in any run.
    pub fn best_run(&self, variant: Variant) -> u32 {
        self.best_run[variant]
    }

    /// The highest rung that has been won.
    pub(crate) fn highest_rung(&self, variant: Variant) -> Option<Rung> {
        self.highest_rung[variant]
    }

    /// The rung to play next; `None` once the last is won.
    pub fn next_rung(&self, variant: Variant) -> Option<Rung> {
        self.highest_rung[variant].map_or(Some(Rung::FIRST), Rung::next)
    }

    /// The rung that the player is on: the next, or the last once all are won.
    pub fn current_rung(&self, variant: Variant) -> Rung {
        self.next_rung(variant).unwrap_or(Rung::LAST)
    }

    /// Whether a deal from one of the game's tables has been won under `rules`. A second win would
    /// earn nothing, so it is better not dealt again.
    pub fn has_won(&self, deal: DealNumber, rules: Rules) -> bool {
        self.won_deals.contains(&(deal, rules))
    }

    /// Whether wins in `mode` are kept here, which they are if its deals come from a fixed list.
    pub(crate) fn is_kept_for(mode: GameMode) -> bool {
        !matches!(mode, GameMode::Classic { difficulty: None } | GameMode::Zen | GameMode::Practice)
    }

    pub(crate) fn count_win(&mut self, mode: GameMode, game: &GameRecord) {
        let (variant, seconds, aided) = (game.variant, game.seconds, game.is_aided());
        self.won_deals.insert((game.deal, game.rules()));
        match mode {
            GameMode::Daily { date } => {
                let win = DailyWin { seconds, score: game.score, aided };
                let best = self.days.entry(date).or_default()[variant].get_or_insert(win);
                if seconds < best.seconds {
                    *best = win;
                }
            }
            GameMode::TimeAttack(run) if !run.time_left(Duration::from_secs(seconds)).is_zero() => {
                let wins = self.runs.entry(run.id).or_default();
                *wins += 1;
                self.best_run[variant] = self.best_run[variant].max(*wins);
            }
            GameMode::Challenge { rung } => {
                self.highest_rung[variant] = self.highest_rung[variant].max(Some(rung));
            }
            _ => {}
        }
    }
}

fn count_wins(day: &PerVariant<Option<DailyWin>>) -> usize {
    Variant::HEADLINERS.into_iter().filter(|&variant| day[variant].is_some()).count()
}
