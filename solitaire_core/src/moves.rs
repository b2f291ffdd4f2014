//! Moves, and the reasons for refusing one.

use crate::{Card, Cell, Column, CompletedPile, GameState, PileType};

/// One action of the player, in any variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Use the stock. Klondike draws from it, or recycles the waste; Spider deals a row.
    Draw,
    /// Send a pile's top card to the foundation of its suit.
    ToFoundation(PileType),
    /// Move to a column as many of a pile's cards as fit there. An empty column that takes any
    /// card gets one.
    ToColumn(PileType, Column),
    /// Move a pile's top card to a cell.
    ToCell(PileType, Cell),
    /// Move more than one card to an empty column that takes any card.
    RunToEmptyColumn {
        /// The source.
        from: Column,
        /// The target.
        to: Column,
        /// How many cards move.
        count: u8,
    },
}

impl Move {
    /// Names a move of `count` cards to a column, in a variant where any card fills an empty one.
    pub(crate) fn to_column(from: PileType, to: Column, count: usize, is_empty: bool) -> Self {
        match from {
            PileType::Tableau(from) if is_empty && count > 1 => {
                Self::RunToEmptyColumn { from, to, count: count as u8 }
            }
            _ => Self::ToColumn(from, to),
        }
    }
}

/// What happened by itself because of a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveEffects {
    /// The cards of the columns that turned up, from the left.
    pub turned_up: Vec<Card>,
    /// The piles that a whole suit went to.
    pub completed: Vec<CompletedPile>,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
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
    /// The target is the source itself, or a pile that takes no cards from there.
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
    /// The card is not one rank below the top of the target column.
    #[error("{card} does not fit on {onto}: a card goes on one of the next higher rank")]
    WrongRank {
        /// The card that was moved.
        card: Card,
        /// The card that it would have covered.
        onto: Card,
    },
    /// The target is a cell that has a card.
    #[error("that cell is taken")]
    CellTaken,
    /// There are too few free cells and empty columns to move the run.
    #[error("{count} cards cannot move: the free cells and empty columns allow {most}")]
    RunTooLong {
        /// How many cards were to move.
        count: usize,
        /// How many can.
        most: usize,
    },
    /// The move has a count where the target decides it.
    #[error("only a run into an empty column takes a count")]
    NeedlessCount,
    /// The variant has no stock.
    #[error("this game has no stock")]
    NoStock,
    /// Every row has been dealt.
    #[error("the stock is empty")]
    StockEmpty,
    /// A row cannot be dealt yet.
    #[error("the stock does not deal while a column is empty")]
    EmptyColumn,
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
