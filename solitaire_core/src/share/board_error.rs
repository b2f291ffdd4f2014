//! The ways in which text can fail to be a FreeCell board.

use crate::cards::Card;

/// Why text is not a FreeCell board. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum BoardError {
    /// Nothing in the text looks like a board, so it may be something else.
    #[error("this is not a FreeCell board")]
    NotABoard,
    /// A word among cards is not one.
    #[error("line {line}: {word:?} is not a card; write a card as TD, and a foundation as H-5")]
    NotACard {
        /// The line.
        line: usize,
        /// The word, or its start.
        word: String,
    },
    /// The board has this many columns.
    #[error("the board needs 8 columns, not {0}; write one on each line, and : for an empty one")]
    Columns(usize),
    /// The column on this line has a number that is not its place.
    #[error("line {0}: the columns must be numbered from 1 to 8, in order")]
    ColumnOrder(usize),
    /// More than four cells are given.
    #[error("the board can have only 4 cells")]
    TooManyCells,
    /// A card is in two places, of which one may be under the top of its foundation.
    #[error("{0} appears twice")]
    Duplicate(Card),
    /// A card is nowhere.
    #[error("{0} is missing; cards that have gone up need a line such as Foundations: H-5 C-A")]
    Missing(Card),
}
