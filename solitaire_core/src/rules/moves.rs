//! Moves, and the reasons for refusing one.

use super::{description::Build, pile::PileType};
use crate::cards::Card;

/// The most moves in a game, net of undos. A game of this length still fits one synced record.
pub const MAX_MOVES: usize = 20_000;

/// One action of the player, in any game. Each legal move has exactly one of these as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Use the stock: draw from it, deal a row, or turn the waste over.
    Draw,
    /// Send a pile's top card home.
    ToFoundation(PileType),
    /// Move a card from the first pile to the second. In Klondike, FreeCell and Spider this also
    /// names a run, wherever only one length of it fits.
    To(PileType, PileType),
    /// Move more than one card to a column.
    Run {
        /// The source.
        from: PileType,
        /// The target.
        to: PileType,
        /// How many cards move.
        count: u8,
    },
    /// Send the top cards of two piles home together.
    Pair(PileType, PileType),
}

impl Move {
    /// The pair of two piles, named in the order that it is written: columns first, the waste last.
    pub(super) fn pair(a: PileType, b: PileType) -> Self {
        let order = |pile: PileType| (!pile.is_column(), pile != PileType::Reserve, pile);
        if order(a) <= order(b) { Self::Pair(a, b) } else { Self::Pair(b, a) }
    }

    /// Whether it takes a card back from a foundation.
    pub const fn takes_back(self) -> bool {
        matches!(self, Self::To(PileType::Foundation(_), _))
    }

    /// Whether it takes a card out of play: home, or onto a waste that takes cards.
    pub(crate) const fn is_take(self) -> bool {
        matches!(self, Self::ToFoundation(_) | Self::Pair(..) | Self::To(_, PileType::Waste))
    }
}

/// Text that names no move of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a move: {how_to_write}")]
pub struct ParseMoveError {
    pub(super) text: String,
    pub(super) how_to_write: &'static str,
}

/// What happened by itself because of a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveEffects {
    /// The cards of the columns that turned up, from the left.
    pub turned_up: Vec<Card>,
    /// How many whole suits left the columns.
    pub suits_completed: usize,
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
    #[error("{card} does not fit on {onto}: {}", build.in_words())]
    DoesNotFit {
        /// How the columns are built.
        build: Build,
        /// The card that was moved.
        card: Card,
        /// The card that it would have covered.
        onto: Card,
    },
    /// The card is not the next of its suit.
    #[error("{0} is not next on its foundation")]
    NotNext(Card),
    /// The card is not one rank higher or lower than the top of the target.
    #[error("{card} does not go on {onto}: it must be one rank higher or lower")]
    NotANeighbour {
        /// The card that was moved.
        card: Card,
        /// The card that it would have covered.
        onto: Card,
    },
    /// The two cards do not add up to 13.
    #[error("{card} and {other} do not add up to 13")]
    NotAPair {
        /// The card that was moved.
        card: Card,
        /// The card that it was put with.
        other: Card,
    },
    /// Only a king goes home without a partner.
    #[error("{0} leaves only with a card that brings it to 13")]
    NeedsPartner(Card),
    /// Other cards lie over the source or the target.
    #[error("that card is covered")]
    Covered,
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
    /// The game has no stock.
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
    #[error("a game can have at most {} moves", MAX_MOVES)]
    TooManyMoves,
}
