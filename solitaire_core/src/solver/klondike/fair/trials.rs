//! Chooses among lines by playing each out in orders that the unseen cards could have.

use std::cmp::Reverse;

use rand::Rng;

use super::lookahead::{Lookahead, after};
use crate::{
    rules::Position,
    solver::klondike::state::{MacroMove, State},
};

/// How many lines are tried. The worse half drops out after each round.
pub const LINES_TRIED: usize = 4;
/// What a win in a trial adds to a line's value. Trials are noisy, so the evaluation counts too.
const WIN: i32 = 40;

/// The best of `lines`, each with its value. A round shuffles the unseen cards `trials` times,
/// and `player` plays on from the end of each line.
pub fn best(
    position: &Position,
    mut lines: Vec<(i32, Vec<MacroMove>)>,
    trials: usize,
    mut player: Lookahead,
    rng: &mut impl Rng,
) -> Option<Vec<MacroMove>> {
    while lines.len() > 1 {
        for _ in 0..trials {
            let (order, start) = State::of(&position.with_unseen_shuffled(rng));
            for (value, line) in &mut lines {
                let end = line.iter().try_fold(start, |at, &mv| after(&at, &order, mv));
                let won = end.is_some_and(|end| player.wins(&order, end));
                *value = value.saturating_add(WIN * i32::from(won));
            }
        }
        lines.sort_by_key(|&(value, _)| Reverse(value));
        lines.truncate(lines.len().div_ceil(2));
    }
    lines.pop().map(|(_, line)| line)
}
