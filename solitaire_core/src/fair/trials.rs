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
pub const RIVALS: usize = 8;

/// The line that wins most often, the earlier on a tie. A round is `trials` layouts.
pub fn best(
    board: &Board,
    lines: Vec<Vec<Play>>,
    trials: usize,
    rng: &mut impl Rng,
) -> Option<Vec<Play>> {
    let mut player = Lookahead::new(FairPlayer::STEADY, 0);
    let mut rivals: Vec<(usize, Vec<Play>)> = lines.into_iter().map(|line| (0, line)).collect();
    while rivals.len() > 1 {
        for _ in 0..trials {
            let (layout, start) = Layout::of(&board.with_unseen_shuffled(rng));
            for (wins, line) in &mut rivals {
                let end = line.iter().try_fold(start, |at, &play| after(&at, &layout, play));
                *wins += usize::from(end.is_some_and(|end| player.wins(&layout, end)));
            }
        }
        rivals.sort_by_key(|&(wins, _)| Reverse(wins));
        rivals.truncate(rivals.len().div_ceil(2));
    }
    rivals.pop().map(|(_, line)| line)
}
