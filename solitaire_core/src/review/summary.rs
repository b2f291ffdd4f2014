//! What the statistics keep of a review.

use serde::{Deserialize, Serialize};

use super::{
    habit::Habit,
    mistake::Mistake,
    whole_game::{Finding, Review},
};

/// Why a game was not won. Files and message ids know it by its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum LossKind {
    /// The cards seen showed a better move than the one that lost.
    Foreseeable,
    /// By the cards seen, the move that lost was as good as the one that would have won.
    BadLuck,
    /// No moves could have won the deal.
    NeverWinnable,
    /// The game was left while it could still be won.
    StillWinnable,
    /// The solver could not tell.
    Undecided,
}

/// How often a habit showed, and what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HabitCost {
    /// The habit.
    pub habit: Habit,
    /// How many mistakes were of this kind.
    pub mistakes: u32,
    /// The chance that they gave up in all, in percent, so that 100 is about one win.
    pub cost: u32,
}

impl HabitCost {
    /// One entry for each habit of `costs`, the costliest first.
    pub fn totals(costs: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut totals: Vec<Self> = Vec::new();
        for one in costs {
            match totals.iter_mut().find(|total| total.habit == one.habit) {
                Some(total) => {
                    total.mistakes = total.mistakes.saturating_add(one.mistakes);
                    total.cost = total.cost.saturating_add(one.cost);
                }
                None => totals.push(one),
            }
        }
        totals.sort_by_key(|total| (std::cmp::Reverse((total.cost, total.mistakes)), total.habit));
        totals
    }
}

/// A review in a few figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSummary {
    /// From 0 to 100.
    pub accuracy: u8,
    /// How many of its moves were choices. With few, the accuracy says little.
    pub choices: u32,
    /// `None` if the game was won.
    pub loss: Option<LossKind>,
    /// The kinds of its mistakes, the costliest first.
    pub habits: Vec<HabitCost>,
    /// Its [clear mistakes](Review::mistakes).
    pub mistakes: Vec<Mistake>,
}

impl Review {
    /// Its figures, once it is complete.
    pub fn summary(&self) -> Option<GameSummary> {
        let loss = match self.finding.as_ref()? {
            Finding::Won => None,
            Finding::StillWinnable(_) => Some(LossKind::StillWinnable),
            Finding::NeverWinnable => Some(LossKind::NeverWinnable),
            Finding::Lost(losing) if losing.was_foreseeable() => Some(LossKind::Foreseeable),
            Finding::Lost(_) => Some(LossKind::BadLuck),
            Finding::Undecided => Some(LossKind::Undecided),
        };
        let graded = self
            .moves
            .iter()
            .filter_map(|it| Some((it.habit?, (100.0 * it.loss()).round() as u32)));
        // A losing move can be too deep a mistake for its grade to show it.
        let is_graded = |index: usize| self.moves.get(index).is_some_and(|it| it.habit.is_some());
        let losing = self.losing_move().filter(|losing| !is_graded(losing.position));
        let chance_lost = |index: usize| self.chances.get(index).map_or(0.0, |it| 100.0 * it);
        let losing = losing.and_then(|it| {
            let gain = it.odds.better.saturating_sub(it.odds.played);
            Some((it.habit?, u32::from(gain).min(chance_lost(it.position) as u32)))
        });
        let costs =
            graded.chain(losing).map(|(habit, cost)| HabitCost { habit, mistakes: 1, cost });
        let choices = self.moves.iter().filter(|it| it.is_choice).count() as u32;
        Some(GameSummary {
            accuracy: self.accuracy?,
            choices,
            loss,
            habits: HabitCost::totals(costs),
            mistakes: self.mistakes.clone(),
        })
    }
}
