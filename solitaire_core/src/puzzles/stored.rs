//! The puzzles that are compiled in. `patience puzzles GAME --table TABLE` makes their rows.

use std::sync::LazyLock;

use chrono::{Datelike, NaiveDate};

use super::{
    kind::GoalKind,
    line::{fields, key, read_kind, read_rules},
    puzzle::Puzzle,
    rated::RatedPuzzle,
};
use crate::{cards::DealNumber, rules::Variant};

static STARTER: LazyLock<Vec<StoredPuzzle>> =
    LazyLock::new(|| read_table(include_str!("../../tables/puzzles/starter.txt")));
/// This table is frozen: another row, or another order, would change the puzzle of every day.
static DAILY: LazyLock<Vec<StoredPuzzle>> =
    LazyLock::new(|| read_table(include_str!("../../tables/puzzles/daily.txt")));

/// A puzzle of a table, whose moves have not been replayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoredPuzzle {
    variant: Variant,
    deal: DealNumber,
    kind: GoalKind,
    rating: u16,
    line: &'static str,
}

impl StoredPuzzle {
    /// Reads a rating, a bar and a puzzle's line.
    fn read(row: &'static str) -> Option<Self> {
        let (rating, line) = row.split_once('|')?;
        let [rules, deal, goal, ..] = fields(line)?;
        let (variant, deal) = (read_rules(rules)?.variant(), deal.parse().ok()?);
        Some(Self { variant, deal, kind: read_kind(goal)?.0, rating: rating.parse().ok()?, line })
    }

    /// Its game.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The deal that it comes from.
    pub fn deal(&self) -> DealNumber {
        self.deal
    }

    /// The kind of its goal.
    pub fn kind(&self) -> GoalKind {
        self.kind
    }

    /// Its rating.
    pub fn rating(&self) -> u16 {
        self.rating
    }

    /// Its [`Puzzle::key`].
    pub fn key(&self) -> u32 {
        key(self.line)
    }

    /// The puzzle itself, with no search. A test checks that every row gives one.
    pub fn puzzle(&self) -> Option<RatedPuzzle> {
        Puzzle::from_line(self.line).map(|puzzle| RatedPuzzle::new(puzzle, self.rating))
    }
}

fn read_table(text: &'static str) -> Vec<StoredPuzzle> {
    text.lines().filter_map(StoredPuzzle::read).collect()
}

fn rows(table: &[StoredPuzzle], variant: Variant) -> impl Iterator<Item = StoredPuzzle> {
    table.iter().copied().filter(move |it| it.variant == variant)
}

/// Puzzles of `variant`, of every kind and rating, for when none has been found yet.
pub fn stored_puzzles(variant: Variant) -> impl Iterator<Item = StoredPuzzle> {
    rows(&STARTER, variant)
}

/// The puzzle that everyone gets on `date`. The games take turns.
pub fn todays_puzzle(date: NaiveDate) -> Option<RatedPuzzle> {
    let day = date.num_days_from_ce().checked_rem_euclid(DAILY.len() as i32)? as usize;
    let games = Variant::HEADLINERS;
    rows(&DAILY, games[day % games.len()]).nth(day / games.len())?.puzzle()
}
