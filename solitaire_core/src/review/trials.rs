//! Games that the fair player plays on from a position, in ways that the unseen cards could lie.

use std::ops::Range;

use super::budget;
use crate::{
    rules::{Move, Position},
    solver,
};

/// With fewer unseen cards than this, shuffles hardly differ, so only varied players are used.
const ENOUGH_TO_VARY: usize = 6;

/// Whether the place of every card is known. The last unseen card can be counted.
pub fn is_all_seen(position: &Position) -> bool {
    position.unseen_count() <= 1
}

/// Whether each of the games with these `numbers` is won, when it starts with `first`.
///
/// A number stands for the same shuffle until a card is seen, so two moves meet the same luck.
pub fn play(
    position: &Position,
    first: Option<Move>,
    numbers: Range<usize>,
    cancelled: &dyn Fn() -> bool,
) -> Vec<bool> {
    let tries = budget::tries(position);
    let is_steady = |number: usize| {
        position.unseen_count() >= ENOUGH_TO_VARY
            && (number.is_multiple_of(2) || !budget::varies_player(position))
    };
    let is_won = |number: usize| match position.with_shuffle(number).after(first.as_slice()) {
        None => false,
        Some(start) if is_steady(number) => solver::fair_player_wins(&start),
        Some(start) => (0..tries).any(|at| solver::wins_try(&start, number as u32 * tries + at)),
    };
    numbers.map(|number| !cancelled() && is_won(number)).collect()
}

/// The share of `games` that were won.
pub fn share(games: &[bool]) -> f32 {
    games.iter().filter(|&&won| won).count() as f32 / games.len().max(1) as f32
}

/// How much more one move wins than another, in the same games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lead {
    /// The difference in the share of wins.
    pub gain: f32,
    /// That difference in standard errors.
    pub errors: f32,
}

impl Lead {
    /// The lead of `games` over `others`.
    pub fn of(games: &[bool], others: &[bool]) -> Self {
        let only = |won: bool| games.iter().zip(others).filter(|&it| it == (&won, &!won)).count();
        let (ahead, behind) = (only(true) as f32, only(false) as f32);
        Self {
            gain: (ahead - behind) / games.len().min(others.len()).max(1) as f32,
            errors: (ahead - behind) / (ahead + behind).max(1.0).sqrt(),
        }
    }

    /// The lead of the other move.
    pub fn reversed(self) -> Self {
        Self { gain: -self.gain, errors: -self.errors }
    }

    /// Whether it is at least `gain`, and too large to be down to the shuffles.
    pub fn is_clearly(self, gain: f32) -> bool {
        self.gain >= gain && self.errors >= 2.2
    }
}
