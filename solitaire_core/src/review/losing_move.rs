//! The move that lost a game, and whether the player could have known.

use super::{better_move::BetterMove, cause::Cause, habit::Habit};
use crate::rules::Move;

/// The move that lost a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LosingMove {
    /// The position that it was made in, which is also its index among the game's moves.
    pub position: usize,
    /// The move.
    pub played: Move,
    /// A hint that would have kept the win. The best move by the cards seen may be another.
    pub better: BetterMove,
    /// Why it lost, if a search proves that.
    pub cause: Option<Cause>,
    /// The kind of mistake, if the cards seen showed a better move. `None` is bad luck.
    pub habit: Option<Habit>,
    /// How the two moves compare over the ways that the unseen cards could have lain. They
    /// are from other games than the chances of its grade, so show one or the other.
    pub odds: Odds,
}

impl LosingMove {
    /// Whether the player could have known from the cards seen.
    pub fn was_foreseeable(&self) -> bool {
        self.habit.is_some()
    }
}

/// How often the fair player wins, in percent, when the unseen cards are dealt afresh. Where every
/// card was seen, or the move loses however they lie, these are the solver's wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// After the move that was played.
    pub played: u8,
    /// After the move that would have kept the win.
    pub better: u8,
}
