//! Rates a puzzle by how simulated players of several strengths fare.
//!
//! Each thinks through some lines, picking every move by its appeal, and loses track of the moves
//! beyond its depth. Their chances are summed over all lines, so a rating needs no sampling.
//!
//! A person also works backwards from the goal, which makes any short puzzle easy. So the game and
//! the number of moves set a ceiling, and the players only say how near to it a puzzle comes.

use std::{collections::HashMap, ops::RangeInclusive};

use super::{natural::candidates, search::position_key, shortfall::Problem, sight::Sight};
use crate::{
    rules::{Move, Position, Variant},
    solver::budget::{Budget, Stopped},
};

/// A simulated player.
#[derive(Clone, Copy)]
pub struct Player {
    /// How many lines it thinks through.
    pub lines: u16,
    /// How many it does in a layout. There are so few lines there that more would find every one.
    layout_lines: u16,
    /// How many moves ahead it sees without fail.
    depth: usize,
}

const PLAYERS: [Player; 6] = [
    Player { lines: 2, layout_lines: 1, depth: 2 },
    Player { lines: 5, layout_lines: 2, depth: 3 },
    Player { lines: 15, layout_lines: 4, depth: 4 },
    Player { lines: 50, layout_lines: 7, depth: 5 },
    Player { lines: 200, layout_lines: 12, depth: 6 },
    Player { lines: 1000, layout_lines: 20, depth: 7 },
];
/// The chance of keeping track of each further move.
const KEEPS_TRACK: f32 = 0.6;
/// The ratings that there are.
pub const RATINGS: RangeInclusive<u16> = 600..=2400;

/// The ratings of a puzzle of so many `moves` that every player solves, and that none does.
fn floor_and_ceiling(variant: Variant, moves: usize) -> (f32, f32) {
    let further = moves as f32 - 3.0;
    match variant {
        Variant::SPIDER => (500.0, 1550.0 + 280.0 * further),
        // A long streak has too few forks to trouble the players, but a person must count it out.
        Variant::TRIPEAKS => (500.0 + 120.0 * further, 1250.0 + 130.0 * further),
        _ => (500.0, 1450.0 + 200.0 * further),
    }
}

/// The rating of a puzzle in `start`, of so many `moves`, that each player solves with this `chance`.
pub fn rating(start: &Position, moves: usize, chance: impl Fn(Player) -> f32) -> u16 {
    let failures: f32 = PLAYERS.into_iter().map(|player| 1.0 - chance(player)).sum();
    let (floor, ceiling) = floor_and_ceiling(start.rules().variant(), moves);
    let per_player = (ceiling - floor) / PLAYERS.len() as f32;
    let rating = ((floor + per_player * failures) / 10.0).round() as u16 * 10;
    rating.clamp(*RATINGS.start(), *RATINGS.end())
}

impl Problem<'_> {
    /// The rating of reaching the target in as few moves as `solution` does.
    pub fn rating(&self, solution: &[Move], budget: &mut Budget) -> Result<u16, Stopped> {
        let (sight, mut known) = (Sight::of(self.start), HashMap::new());
        let mut chance = |now: &Position, left| self.chance(now, sight, left, &mut known, budget);
        let one_line = chance(self.start, solution.len())?;
        let is_layout = self.start.grid().has_covers;
        // A chain of cards is easy to follow through a layout, so a move there counts only half
        // unless it can go wrong.
        let mut hard_moves = 0;
        for played in 0..solution.len() {
            let now = self.start.after(&solution[..played]).ok_or(Stopped)?;
            let mut is_hard = !is_layout;
            for it in candidates(&now, sight, None) {
                is_hard = is_hard || chance(&it.after, solution.len() - played - 1)? == 0.0;
            }
            hard_moves += usize::from(is_hard);
        }
        let length = (hard_moves + solution.len()) / 2;
        Ok(rating(self.start, solution.len(), |player| {
            let lines = if is_layout { player.layout_lines } else { player.lines };
            let finds = 1.0 - power(1.0 - one_line, lines.into());
            finds * power(KEEPS_TRACK, length.saturating_sub(player.depth))
        }))
    }

    /// The chance that one line of `left` moves, each picked by its appeal, reaches the target.
    fn chance(
        &self,
        now: &Position,
        sight: Sight,
        left: usize,
        known: &mut HashMap<(u64, usize), f32>,
        budget: &mut Budget,
    ) -> Result<f32, Stopped> {
        budget.spend(0)?;
        match self.least_moves(now) {
            0 => return Ok(1.0),
            least if least > left => return Ok(0.0),
            _ => {}
        }
        let key = (position_key(now), left);
        if let Some(&chance) = known.get(&key) {
            return Ok(chance);
        }
        let candidates = candidates(now, sight, Some(self));
        let all: f32 = candidates.iter().map(|it| it.appeal).sum();
        let mut chance = 0.0;
        for it in &candidates {
            chance += it.appeal / all * self.chance(&it.after, sight, left - 1, known, budget)?;
        }
        known.insert(key, chance);
        Ok(chance)
    }
}

/// `f32::powi` may round differently from one machine to the next.
fn power(base: f32, exponent: usize) -> f32 {
    (0..exponent).map(|_| base).product()
}
