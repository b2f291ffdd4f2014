//! Everything folded from the history, as the screens read it.

use std::sync::Arc;

use chrono::NaiveDate;
use serde::Serialize;
use solitaire_core::{Achievement, Goal, Level, PuzzleProgress, Variant};

use super::{
    figures::Figures, figures_by_filter::FiguresByFilter, filter::Filter,
    mode_progress::ModeProgress, offer::Offer, own_games::OwnGames,
};
use crate::records::stats_snapshot::StatsSnapshot;

/// The history at one moment. Making one costs the same however long the history is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub(crate) figures: FiguresByFilter,
    pub(crate) all_games: Figures,
    /// XP, level and this week's goals.
    pub progress: PlayerProgress,
    /// The daily calendar, time attack's runs and the ladder.
    pub modes: Arc<ModeProgress>,
    /// The puzzle rating, the stars of the lessons, and the mistakes that have been tried again.
    pub puzzles: Arc<PuzzleProgress>,
    /// Every achievement, in the order of [`Achievement::ALL`].
    pub achievements: Vec<AchievementRecord>,
    /// What other devices have played that this one lacks, one for each game: first those that have
    /// ended, then the rest, newest first.
    pub offers: Vec<Offer>,
    /// The games that the player has named, and the files that are at fault.
    pub own_games: Arc<OwnGames>,
}

/// How far the player has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PlayerProgress {
    /// All the XP from wins, goals and puzzles.
    pub xp: u64,
    /// The level, and the way through it.
    #[serde(flatten)]
    pub level: Level,
    /// The Monday on which the goals began.
    pub week: NaiveDate,
    /// That week's goals.
    pub goals: [GoalProgress; 3],
}

/// A weekly goal, and the way through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct GoalProgress {
    /// What is asked.
    #[serde(flatten)]
    pub goal: Goal,
    /// Games that count, up to the target.
    pub done: u32,
}

/// The state of one achievement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct AchievementRecord {
    /// Which one.
    #[serde(rename = "id")]
    pub achievement: Achievement,
    /// The local date on which it was first earned, on any device.
    pub unlocked: Option<NaiveDate>,
    /// The way to `target`, which it equals once unlocked.
    pub progress: u64,
    /// The total to reach; 1 for what is earned within one game.
    pub target: u64,
}

impl Summary {
    /// The totals of all the default game's games since the last reset.
    pub fn stats(&self) -> &StatsSnapshot {
        &self.figures(Filter::default()).stats
    }

    /// The offers that need no question. [`Offer::follow`] them in this order.
    pub fn offers_to_follow(&self) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(|offer| !offer.kind.is_a_question())
    }

    /// The offers that the player must choose about, newest first.
    pub fn questions(&self) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(|offer| offer.kind.is_a_question())
    }

    /// Whether any game counts in the statistics.
    pub fn has_games(&self) -> bool {
        self.all_games.stats.games_played > 0
    }

    /// The variants that have such a game: the built-in ones in their order, then the rest by id.
    pub fn played(&self) -> Vec<Variant> {
        let mut played = Vec::from_iter(self.figures.variants().filter(|&it| self.has_played(it)));
        played.sort_by_key(|variant| (!variant.is_built_in()).then(|| variant.id()));
        played
    }

    /// The figures of all games of every variant together, since the last reset.
    pub fn all_games(&self) -> &Figures {
        &self.all_games
    }

    /// Whether any game of `variant` counts in the statistics.
    pub fn has_played(&self, variant: Variant) -> bool {
        self.figures(Filter::all_of(variant)).stats.games_played > 0
    }

    /// The figures of the games, since the last reset, that `filter` lets through.
    pub fn figures(&self, filter: Filter) -> &Figures {
        &self.figures[filter]
    }
}

impl GoalProgress {
    /// Whether the target has been reached.
    pub fn is_met(&self) -> bool {
        self.done >= self.goal.target
    }
}
