//! Points for moves and for time.

use super::state::Position;
use crate::rules::{
    moves::{Move, MoveEffects},
    options::{DrawMode, Scoring},
    pile::PileType,
};

/// What Vegas pays for each card that is home. Each card of the deck costs 1.
const VEGAS_PAY: i32 = 5;

/// What a game whose score is timed earns for being won in `seconds`.
pub fn time_bonus(seconds: u64) -> i32 {
    35 * (20_000 / seconds.max(30)) as i32
}

impl Position {
    /// The points for the moves so far, with nothing for time.
    pub fn points(&self) -> i32 {
        self.points
    }

    /// The score as shown and recorded, or 0 if the rules keep none. `seconds` is `None` when the
    /// clock is turned off.
    pub fn score(&self, seconds: Option<u64>) -> i32 {
        let Some(seconds) = seconds.filter(|_| self.rules.scores_time()) else {
            return self.points;
        };
        let charge = i32::try_from(seconds / 10 * 2).unwrap_or(i32::MAX);
        let bonus = if self.is_won() { time_bonus(seconds) } else { 0 };
        self.at_least_the_least(self.points.saturating_sub(charge)).saturating_add(bonus)
    }

    pub(super) fn starting_points(&self) -> i32 {
        match self.rules.options().scoring {
            Scoring::Standard => self.description.points.start,
            Scoring::Vegas => {
                VEGAS_PAY * self.cards_home() as i32 - self.description.card_count() as i32
            }
            Scoring::None => 0,
        }
    }

    /// Scores `mv`, which has been made from one pile to the other.
    pub(super) fn add_points(
        &mut self,
        mv: Move,
        (from, to): (PileType, PileType),
        effects: &MoveEffects,
        cleared_before: i32,
    ) {
        let (points, options) = (&self.description.points, self.rules.options());
        if options.scoring != Scoring::Standard {
            // The other ways of scoring depend on the position alone.
            self.points = self.starting_points();
            return;
        }
        let turn_over = match options.draw {
            DrawMode::One => &points.turn_over,
            DrawMode::Three => &points.turn_over_drawing_three,
        };
        let for_move = match mv {
            Move::ToFoundation(_) | Move::Pair(..) => points.home,
            Move::Draw if to == PileType::Stock => {
                turn_over.get(self.recycles as usize - 1).or(turn_over.last()).map_or(0, |&it| it)
            }
            _ if from.is_foundation() => points.back,
            _ if from == PileType::Waste && to.is_column() => points.from_waste,
            _ => 0,
        };
        let mut for_streak = 0;
        if mv == Move::Draw {
            self.streak = 0;
        } else if mv.is_take() && points.streak != [0, 0] {
            for_streak = points.streak[0] + points.streak[1] * i32::from(self.streak);
            self.streak = self.streak.saturating_add(1);
        }
        let by_itself = points.turn_up * effects.turned_up.len() as i32
            + points.home * effects.suits_completed as i32
            + (self.points_for_clearing() - cleared_before);
        let gain = points.each_move + for_move + for_streak + by_itself;
        self.points = self.at_least_the_least(self.points.saturating_add(gain));
    }

    /// What the rows and the peaks that have been cleared are worth.
    pub fn points_for_clearing(&self) -> i32 {
        let (points, columns) = (&self.description.points, &self.description.columns);
        if points.rows.is_empty() && points.peaks.is_empty() {
            return 0;
        }
        let is_empty = |&column: &u8| self.top(PileType::Tableau(column)).is_none();
        let is_cleared = |row: usize| {
            let mut in_row = (0..).zip(&columns.rows).filter(|&(_, &it)| it == row).peekable();
            in_row.peek().is_some() && in_row.all(|(column, _)| is_empty(&column))
        };
        let rows = points.rows.iter().enumerate().filter(|&(row, _)| is_cleared(row));
        let peaks = points.peaks.iter().zip(columns.peaks().filter(is_empty));
        rows.map(|(_, worth)| worth).chain(peaks.map(|(worth, _)| worth)).sum()
    }

    fn at_least_the_least(&self, score: i32) -> i32 {
        self.description.points.least.map_or(score, |least| score.max(least))
    }
}
