//! Three goals a week, which follow from the date alone.
//!
//! A week has the same goals in every release: the XP folded from a history depends on it.

use chrono::{Datelike, NaiveDate};
use serde::Serialize;

use crate::{
    cards::Suits,
    modes::Difficulty,
    rules::{DrawMode, Rules},
};

/// The XP for meeting a goal.
pub const GOAL_XP: u32 = 100;

/// What a goal counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum GoalKind {
    /// Games won or lost.
    Games,
    /// Wins.
    Wins,
    /// Wins in draw one, or of a game that has no draw.
    DrawOneWins,
    /// Wins in draw three, or of another game in one of its harder forms.
    DrawThreeWins,
    /// Wins without an undo.
    NoUndoWins,
    /// Wins without a hint, a verdict or a rewind.
    UnaidedWins,
    /// Wins in under five minutes.
    FastWins,
}

/// A number of games of some kind to be played within a week.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Goal {
    /// Which games count.
    pub kind: GoalKind,
    /// How many it takes.
    pub target: u32,
}

/// What goals need to know about a finished game.
pub trait FinishedGame {
    /// Its variant and options.
    fn rules(&self) -> Rules;
    /// The grade that the player chose, if any.
    fn chosen_difficulty(&self) -> Option<Difficulty>;
    /// Whether it was won.
    fn is_won(&self) -> bool;
    /// How long it took.
    fn seconds(&self) -> u64;
    /// Whether any move was taken back, by an undo or by a rewind.
    fn took_moves_back(&self) -> bool;
    /// Whether the coach helped.
    fn is_aided(&self) -> bool;
}

impl GoalKind {
    /// Whether `game` is one step towards a goal of this kind.
    pub fn counts(self, game: &impl FinishedGame) -> bool {
        match self {
            Self::Games => true,
            Self::Wins => game.is_won(),
            Self::DrawOneWins => {
                game.is_won() && game.rules().chosen_draw() != Some(DrawMode::Three)
            }
            Self::DrawThreeWins => game.is_won() && is_a_harder_form(game),
            Self::NoUndoWins => game.is_won() && !game.took_moves_back(),
            Self::UnaidedWins => game.is_won() && !game.is_aided(),
            Self::FastWins => game.is_won() && game.seconds() < 300,
        }
    }
}

/// That is drawing three or more suits than one or, in a game with neither option, a hard grade.
fn is_a_harder_form(game: &impl FinishedGame) -> bool {
    match (game.rules().chosen_draw(), game.rules().chosen_suits()) {
        (None, None) => game.chosen_difficulty() >= Some(Difficulty::Hard),
        (draw, suits) => draw == Some(DrawMode::Three) || suits.is_some_and(|it| it != Suits::One),
    }
}

/// Seven days from a Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Week(i32);

impl Week {
    /// The week that `date` is in.
    pub fn of(date: NaiveDate) -> Self {
        // The first day of the common era was a Monday.
        Self((date.num_days_from_ce() - 1).div_euclid(7))
    }

    /// Its first day.
    pub fn monday(self) -> NaiveDate {
        NaiveDate::from_num_days_from_ce_opt(self.0 * 7 + 1).unwrap_or(NaiveDate::MIN)
    }

    /// Its goals: one for playing, one for a draw, one for skill.
    pub fn goals(self) -> [Goal; 3] {
        use GoalKind::*;
        // The lengths share no factor, so the same three come round only every 60 weeks.
        let lists: [&[(GoalKind, u32)]; 3] = [
            &[(Wins, 5), (Games, 10), (Wins, 7)],
            &[(DrawOneWins, 3), (DrawThreeWins, 1), (DrawOneWins, 4), (DrawThreeWins, 2)],
            &[(NoUndoWins, 1), (FastWins, 2), (UnaidedWins, 3), (NoUndoWins, 2), (FastWins, 1)],
        ];
        lists.map(|list| {
            let (kind, target) = list[self.0.rem_euclid(list.len() as i32) as usize];
            Goal { kind, target }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn week(date: &str) -> Week {
        Week::of(date.parse().unwrap())
    }

    #[test]
    fn a_week_runs_from_monday_to_sunday_even_across_a_new_year() {
        assert_eq!(week("2027-01-03").monday().to_string(), "2026-12-28");
        assert_eq!(week("2026-12-28"), week("2027-01-03"));
        assert_ne!(week("2027-01-03").goals(), week("2027-01-04").goals());
    }

    #[test]
    fn the_goals_of_a_week_never_change() {
        let goals = |date| week(date).goals().map(|goal| (goal.kind, goal.target));
        use GoalKind::*;
        assert_eq!(goals("2027-01-04"), [(Games, 10), (DrawOneWins, 3), (UnaidedWins, 3)]);
        assert_eq!(goals("2027-01-11"), [(Wins, 7), (DrawThreeWins, 1), (NoUndoWins, 2)]);
    }
}
