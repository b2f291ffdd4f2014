//! Running totals over games in order.

use std::{collections::BTreeMap, sync::Arc};

use chrono::NaiveDate;
use solitaire_core::{
    FinishedGame, GOAL_XP, GameMode, Level, Measure, PerVariant, PuzzleProgress, Variant, Week,
    session::Outcome,
};
use uuid::Uuid;

use super::{
    eras::{Eras, Moment},
    figures::Figures,
    figures_by_filter::FiguresByFilter,
    filter::Filter,
    mode_progress::ModeProgress,
    resets::Resets,
    summary::{GoalProgress, PlayerProgress},
};
use crate::{
    records::{
        game_record::{GameRecord, ResetMark},
        stats_snapshot::StatsSnapshot,
    },
    released::UNNAMED_GAME,
};

/// The totals of the games counted so far. A reset of the statistics clears only `figures` and
/// `all_games`.
#[derive(Default)]
pub struct RunningTotals {
    pub figures: FiguresByFilter,
    pub all_games: Figures,
    /// Summaries share this instead of copying it, because it grows with the history.
    pub modes: Arc<ModeProgress>,
    pub puzzles: Arc<PuzzleProgress>,
    /// The end and the record of the last game counted.
    pub last_game: Option<(Moment, Uuid)>,
    pub losses_in_a_row: PerVariant<u64>,
    lifetime: PerVariant<StatsSnapshot>,
    vegas_profits: u64,
    zen_wins: PerVariant<u64>,
    games_xp: u64,
    weeks: BTreeMap<Week, [GoalProgress; 3]>,
    full_weeks: u64,
}

impl RunningTotals {
    pub fn from_imports<'a>(
        imports: impl Iterator<Item = &'a (StatsSnapshot, Option<ResetMark>)>,
        resets: &Resets,
        eras: &Eras,
    ) -> Self {
        let mut totals = Self::default();
        let mut since_reset = StatsSnapshot::default();
        for (imported, reset_seen) in imports {
            let lifetime = &mut totals.lifetime[UNNAMED_GAME];
            *lifetime = lifetime.clone().merged_with(imported);
            if !resets.removes(*reset_seen, Moment::of_import(imported), eras) {
                since_reset = since_reset.merged_with(imported);
            }
        }
        let figures = &mut totals.figures[Filter::default()];
        // Imported totals have the time of their wins alone.
        figures.seconds_played = since_reset.total_win_seconds;
        figures.stats = since_reset;
        totals.all_games = figures.clone();
        totals
    }

    /// Counts the next game.
    pub fn count(&mut self, game: &GameRecord, resets: &Resets, eras: &Eras) {
        self.last_game = Some(eras.order(game));
        if game.outcome == Outcome::Left {
            return;
        }
        let variant = game.variant;
        // A streak that was reached stays, though another device's loss may now fall inside it.
        let keep_streak = |stats: &mut StatsSnapshot| {
            stats.win_streak_best = stats.win_streak_best.max(game.streak);
        };
        if !resets.removes(game.reset, Moment::of(game), eras) {
            Filter::for_each_matching(game, |filter| self.figures[filter].count(game));
            self.all_games.count(game);
            // On a device that had missed a reset, the streak may have begun before it.
            if game.reset == resets.latest() {
                keep_streak(&mut self.figures[Filter::all_of(variant)].stats);
            }
        }
        self.lifetime[variant].count(game);
        keep_streak(&mut self.lifetime[variant]);

        self.losses_in_a_row[variant] =
            if game.is_won() { 0 } else { self.losses_in_a_row[variant] + 1 };
        self.vegas_profits += u64::from(game.vegas_winnings() > 0 && variant.is_built_in());
        self.games_xp += u64::from(game.xp);
        if !game.repeat && !game.trivial {
            self.advance_goals(game);
        }

        let won_in = game.mode.filter(|_| game.is_won());
        self.zen_wins[variant] += u64::from(won_in == Some(GameMode::Zen));
        if let Some(mode) =
            won_in.filter(|&it| ModeProgress::is_kept_for(it) && variant.is_built_in())
        {
            Arc::make_mut(&mut self.modes).count_win(mode, game);
        }
    }

    pub fn progress(&self, today: NaiveDate) -> PlayerProgress {
        let week = Week::of(today);
        let goals = self.weeks.get(&week).copied().unwrap_or_else(|| fresh_goals(week));
        PlayerProgress { xp: self.xp(), level: Level::at(self.xp()), week: week.monday(), goals }
    }

    pub fn measure(&self, variant: Variant, measure: Measure) -> u64 {
        let lifetime = &self.lifetime[variant];
        match measure {
            Measure::Games => lifetime.games_played,
            Measure::Wins => lifetime.games_won,
            Measure::Streak => lifetime.win_streak_best,
            Measure::DrawThreeWins => lifetime.draw_three_wins,
            Measure::Score => lifetime.lifetime_score,
            Measure::VegasProfits => self.vegas_profits,
            Measure::Level => Level::at(self.xp()).number.into(),
            Measure::FullWeeks => self.full_weeks,
            Measure::DailyStreak => self.modes.best_daily_streak() as u64,
            Measure::DealsInADay => self.modes.best_day() as u64,
            Measure::GamesWon => {
                Variant::all().filter(|&it| self.lifetime[it].games_won > 0).count() as u64
            }
            Measure::ZenWins => self.zen_wins[variant],
            Measure::BestRun => self.modes.best_run(variant).into(),
            Measure::Rung => self.modes.highest_rung(variant).map_or(0, |rung| rung.get().into()),
            Measure::PuzzlesSolved => self.puzzles.solved(),
            Measure::PuzzleStreak => self.puzzles.best_streak.into(),
            Measure::MistakesPutRight => self.puzzles.mistakes_put_right() as u64,
            Measure::CoursesFinished => self.puzzles.courses_finished() as u64,
        }
    }

    fn xp(&self) -> u64 {
        self.games_xp + self.puzzles.xp()
    }

    fn advance_goals(&mut self, game: &GameRecord) {
        let week = Week::of(game.date);
        let goals = self.weeks.entry(week).or_insert_with(|| fresh_goals(week));
        let was_full = goals.iter().all(GoalProgress::is_met);
        for open in goals.iter_mut().filter(|goal| !goal.is_met()) {
            open.done += u32::from(open.goal.kind.counts(game));
            if open.is_met() {
                self.games_xp += u64::from(GOAL_XP);
            }
        }
        self.full_weeks += u64::from(!was_full && goals.iter().all(GoalProgress::is_met));
    }
}

fn fresh_goals(week: Week) -> [GoalProgress; 3] {
    week.goals().map(|goal| GoalProgress { goal, done: 0 })
}
