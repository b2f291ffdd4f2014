//! A move to suggest, and why.

use crate::{Card, Move};

/// A legal move, with its purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move. [`resolve`](crate::Position::resolve) gives its source, target and count.
    pub mv: Move,
    /// What it is good for.
    pub reason: Reason,
}

/// What a move is good for. A card that it names is never face down in a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// It turns up a face-down card.
    TurnsCardUp,
    /// It empties a column for a king.
    FreesColumn,
    /// It sends a card to its foundation.
    BuildsFoundation,
    /// It draws, on the way to this card.
    DrawsToward(Card),
    /// It turns the waste over, on the way to this card.
    RecyclesToward(Card),
    /// It takes cards off this one, which is played next from its pile.
    Uncovers(Card),
    /// It plays a card that this one is going to lie on.
    MakesPlaceFor(Card),
    /// It takes a card back from a foundation, so that this one can lie on it.
    TakesBackFor(Card),
    /// It takes a card back from a foundation, for use later on.
    TakesBack,
    /// It starts an empty column with a king from the waste.
    StartsColumn,
    /// It builds on a column, for use later on.
    BuildsColumn,
}
