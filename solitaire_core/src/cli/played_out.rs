//! The answer of `coach` and of `autoplay`.

use serde::Serialize;

use crate::rules::{Move, Position};

/// What came of playing a game on to its end.
#[derive(Serialize)]
pub struct PlayedOut {
    won: bool,
    moves: String,
}

impl PlayedOut {
    /// The answer for `moves` from `start`.
    pub fn new(start: &Position, moves: &[Move]) -> Self {
        Self { won: start.is_won_by(moves), moves: start.rules().write_moves(moves) }
    }
}
