//! How often a habit has shown in the latest games of one variant.

use std::{cmp::Reverse, collections::BTreeMap};

use solitaire_core::{
    Variant,
    review::{GameSummary, Habit, HabitCost},
};

/// How many games of a variant are looked at.
const GAMES: usize = 20;

/// One habit in the latest games of one variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HabitTrend {
    /// The variant.
    pub variant: Variant,
    /// The habit.
    pub habit: Habit,
    /// Whether it showed in each of those games, newest first.
    pub games: Vec<bool>,
}

impl HabitTrend {
    /// Those of some `games`, which come newest first. The costliest comes first.
    pub(crate) fn all<'a>(games: impl Iterator<Item = (Variant, &'a GameSummary)>) -> Vec<Self> {
        let mut by_variant = BTreeMap::<Variant, Vec<&[HabitCost]>>::new();
        games.for_each(|(variant, game)| by_variant.entry(variant).or_default().push(&game.habits));
        let mut trends = Vec::new();
        for (variant, mut games) in by_variant {
            games.truncate(GAMES);
            for HabitCost { habit, cost, .. } in HabitCost::totals(games.concat()) {
                let games = games.iter().map(|game| game.iter().any(|it| it.habit == habit));
                trends.push((cost, Self { variant, habit, games: games.collect() }));
            }
        }
        trends.sort_by_key(|&(cost, _)| Reverse(cost));
        trends.into_iter().map(|(_, trend)| trend).collect()
    }
}
