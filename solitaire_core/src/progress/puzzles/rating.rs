//! A player's Glicko-2 rating.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

/// A player solves three in four of the puzzles that are rated this much lower: 400 × log₁₀ 3.
const THREE_IN_FOUR: u16 = 191;

/// How unsure a puzzle's own rating is.
const PUZZLE_DEVIATION: f64 = 80.0;

/// How well a player solves puzzles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

// No result leads to a number that is unequal to itself.
impl Eq for Rating {}

impl Default for Rating {
    /// A newcomer's, which is low, so that the first puzzles are easy.
    fn default() -> Self {
        Self(Glicko2Rating { rating: 1100.0, deviation: 160.0, ..Glicko2Rating::new() })
    }
}

impl Rating {
    /// The figure that the player sees.
    pub fn points(self) -> u16 {
        self.0.rating.round() as u16
    }

    /// The rating of a puzzle that this player solves about three times in four.
    pub fn fitting_puzzle(self) -> u16 {
        self.points().saturating_sub(THREE_IN_FOUR)
    }

    /// The rating after solving or missing a puzzle that is rated `puzzle`.
    #[must_use]
    pub fn after(self, puzzle: u16, is_solved: bool) -> Self {
        // A gap so wide that the outcome is certain would divide by zero.
        let rating = f64::from(puzzle).clamp(self.0.rating - 1000.0, self.0.rating + 1000.0);
        let puzzle = Glicko2Rating { rating, deviation: PUZZLE_DEVIATION, ..self.0 };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        Self(glicko2(&self.0, &puzzle, &outcome, &Glicko2Config::new()).0)
    }
}
