//! What a review says of one move.

use super::habit::Habit;
use crate::{
    coach::{Hint, Reason},
    rules::Move,
};

/// The least loss of chance that is a slip.
pub const SLIP: f32 = 0.06;

/// The least that is a blunder, unless the move keeps under a quarter of the chance.
pub const BLUNDER: f32 = 0.2;

/// The least by which a great move beats the hint.
pub const GREAT: f32 = 0.12;

/// How good a move was, by the cards seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    /// It is clearly better than the move that a good player thinks of first.
    Great,
    /// No other move is clearly better.
    Good,
    /// It gives up some of the chance, or passes over a useful move in plain view.
    Slip,
    /// It gives up much of the chance.
    Blunder,
}

impl Grade {
    /// Whether it is a slip or a blunder.
    pub fn is_mistake(self) -> bool {
        self >= Self::Slip
    }
}

/// What the cards that a move showed did to the chance, where that is much.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Luck {
    /// They raised it.
    Good,
    /// They lowered it.
    Bad,
}

/// One move of a game, judged by the cards that had been seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GradedMove {
    /// The move.
    pub played: Move,
    /// What it did, as the moves after it show.
    pub reason: Option<Reason>,
    /// How good it was.
    pub grade: Grade,
    /// The chance that it left, before any card that it showed was seen.
    pub chance: f32,
    /// The best move. For a good move it is `played` itself, or a hint that is about as good.
    pub best: Option<Hint>,
    /// The chance that `best` leaves. It equals `chance` unless the move is a mistake.
    pub best_chance: f32,
    /// The kind of mistake. Every mistake has one, and no other move.
    pub habit: Option<Habit>,
    /// The luck of the cards that it showed.
    pub luck: Option<Luck>,
    /// Whether it is a good move that the game would have been the same without.
    pub is_wasted: bool,
    /// Whether there was something to decide, so that it counts toward the accuracy.
    pub is_choice: bool,
}

impl GradedMove {
    /// The chance that it gave up against the best move.
    pub fn loss(&self) -> f32 {
        self.best_chance - self.chance
    }
}

/// The accuracy of a game, from 0 to 100: the share of its choices that were sound, with a wasted
/// move as half sound, lowered for each mistake by half of the chance that it gave up.
pub fn accuracy(moves: &[GradedMove]) -> u8 {
    /// One slip in a very short game would otherwise leave nothing.
    const FEWEST_CHOICES: usize = 10;
    let count = |test: fn(&GradedMove) -> bool| moves.iter().filter(|it| test(it)).count();
    let choices = count(|it| it.is_choice || it.is_wasted || it.grade.is_mistake());
    let unsound = count(|it| it.grade.is_mistake()) as f32 + count(|it| it.is_wasted) as f32 / 2.0;
    let kept: f32 = moves.iter().map(|it| 1.0 - it.loss() / 2.0).product();
    (100.0 * (1.0 - unsound / choices.max(FEWEST_CHOICES) as f32) * kept).round() as u8
}
