//! Chooses among lines by playing each out in layouts that the unseen cards could have.

use std::cmp::Reverse;

use rand::Rng;

use super::{
    FairPlayer,
    lookahead::{Lookahead, after},
};
use crate::{
    Board,
    solver::{Layout, Play},
};

/// How many lines are tried. The worse half drops out after each round.
pub const RIVALS: usize = 4;
/// What one win in a trial adds to a line's worth. Trials are noisy, so its looks still count.
const WIN: i32 = 40;

/// The best of `rivals`, which are lines with their worth. A round is `trials` layouts.
pub fn best(
    board: &Board,
    mut rivals: Vec<(i32, Vec<Play>)>,
    trials: usize,
    rng: &mut impl Rng,
) -> Option<Vec<Play>> {
    let mut player = Lookahead::new(FairPlayer::STEADY, 0);
    while rivals.len() > 1 {
        for _ in 0..trials {
            let (layout, start) = Layout::of(&board.with_unseen_shuffled(rng));
            for (worth, line) in &mut rivals {
                let end = line.iter().try_fold(start, |at, &play| after(&at, &layout, play));
                let won = end.is_some_and(|end| player.wins(&layout, end));
                *worth = worth.saturating_add(WIN * i32::from(won));
            }
        }
        rivals.sort_by_key(|&(worth, _)| Reverse(worth));
        rivals.truncate(rivals.len().div_ceil(2));
    }
    rivals.pop().map(|(_, line)| line)
}
