//! An idea, and the usual ways to rate moves.

use crate::{review::transfer::Transfer, rules::Position};

/// A legal move. It is `None` for a draw or a deal.
pub type Play = Option<Transfer>;

/// The rating of a move that an idea tells the player not to make.
pub const WARNED_OF: i32 = -1;

/// The idea of a lesson.
#[derive(Clone, Copy)]
pub struct Idea {
    /// The lesson's id.
    pub id: &'static str,
    /// Rates a move, where higher is better. It is `None` if the idea says nothing about the move.
    pub rate: fn(&Position, Play) -> Option<i32>,
}

impl Idea {
    /// Removes each of `plays` that it rates lower than another.
    pub fn rule_out(&self, position: &Position, plays: &mut Vec<Play>) {
        if plays.len() > 1 {
            let ratings = Vec::from_iter(plays.iter().map(|&play| (self.rate)(position, play)));
            let best = ratings.iter().max();
            let mut is_kept = ratings.iter().map(|it| it.is_none() || Some(it) == best);
            plays.retain(|_| is_kept.next() == Some(true));
        }
    }
}

/// The rating of an idea that puts the moves that pass `test` before all others.
pub fn prefer(play: Play, test: impl Fn(Transfer) -> bool) -> Option<i32> {
    Some(play.is_some_and(test).into())
}

/// The rating of an idea that puts the moves that are `Some(true)` first, and `Some(false)` last.
pub fn only_if(play: Play, test: impl Fn(Transfer) -> Option<bool>) -> Option<i32> {
    Some(play.and_then(test).map_or(0, |is_good| if is_good { 1 } else { WARNED_OF }))
}
