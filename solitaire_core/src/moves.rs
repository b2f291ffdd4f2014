//! Moves, and the reasons for refusing one.

use crate::{Card, Column, GameState, PileType};

/// One action of the player, as the notation writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Draw from the stock, or recycle the waste when the stock is empty.
    Draw,
    /// Send a pile's top card to the foundation of its suit.
    ToFoundation(PileType),
    /// Move to a column as many of a pile's cards as fit there.
    ToColumn(PileType, Column),
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The game is over.
    #[error("the game is already won")]
    GameWon,
    /// Both the stock and the waste are empty.
    #[error("the stock and the waste are empty")]
    NothingToDraw,
    /// The pass limit forbids another recycle.
    #[error("no passes through the stock are left")]
    NoPassesLeft,
    /// The source has no face-up card.
    #[error("that pile has no card to move")]
    NothingToMove,
    /// The source cannot give that many cards to that target.
    #[error("that many cards cannot move together")]
    WrongCount,
    /// The target is the stock, the waste or the source itself.
    #[error("cards cannot move there")]
    WrongTarget,
    /// The target is an empty column.
    #[error("only a king fills an empty column")]
    NeedsKing,
    /// The card does not continue the target column.
    #[error("{card} does not fit on {onto}: columns run down in alternating colours")]
    DoesNotFit {
        /// The card that was moved.
        card: Card,
        /// The card that it would have covered.
        onto: Card,
    },
    /// The card is not the next of its suit.
    #[error("{0} is not next on its foundation")]
    NotNext(Card),
    /// No move has been made.
    #[error("there is no move to undo")]
    NothingToUndo,
    /// No move has been undone since the last one made.
    #[error("there is no move to redo")]
    NothingToRedo,
    /// The game is as long as a game can be.
    #[error("a game can have at most {} moves", GameState::MAX_MOVES)]
    TooManyMoves,
}
