//! A position with a goal.

use super::goal::Goal;
use crate::{
    cards::DealNumber,
    rules::{GameState, Move},
};

/// A position with a goal, and one way to meet it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The deal that it comes from.
    pub deal: DealNumber,
    /// The moves that lead to it.
    pub game: GameState,
    /// What the player must do.
    pub goal: Goal,
    /// One line that does it.
    pub solution: Vec<Move>,
}
