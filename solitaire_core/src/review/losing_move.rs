//! The move that lost a game, and whether the player could have known.

use super::better_move::BetterMove;
use crate::rules::Move;

/// The move that lost a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LosingMove {
    /// The position that it was made in, which is also its index among the game's moves.
    pub position: usize,
    /// The move.
    pub played: Move,
    /// The hint that would have kept the win.
    pub better: BetterMove,
    /// Whether the cards seen showed that `better` was better.
    pub cause: Cause,
    /// How the two moves compare over the ways that the unseen cards could have lain.
    pub odds: Odds,
}

/// Why a move lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// The cards seen showed that another move gave clearly better chances.
    Foreseeable,
    /// A card could have gone up at no risk, and was passed over.
    Overlooked,
    /// By the cards seen it was as good as the move that would have won.
    BadLuck,
}

/// How often the fair player wins, in percent, when the unseen cards are dealt afresh. Where it
/// never does and a loss was foreseeable all the same, these are the solver's wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// After the move that was played.
    pub played: u8,
    /// After the move that would have kept the win.
    pub better: u8,
}
