//! The name and the limits of the format, and the ways in which text can fail to be in it.

pub const NAME: &str = "ferrous";
pub const VERSION: &str = "1";
pub const MAX_BYTES: usize = 16 * 1024;
pub const MAX_MOVES: usize = 5000;

/// Why text is not a shared game, or a game cannot be shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ShareError {
    /// There is no text, or only spaces.
    #[error("there is no text")]
    Empty,
    /// The text is longer than [`SharedGame::MAX_BYTES`](crate::SharedGame::MAX_BYTES).
    #[error("the text is longer than {MAX_BYTES} bytes")]
    TooLong,
    /// The game has more than [`SharedGame::MAX_MOVES`](crate::SharedGame::MAX_MOVES) moves.
    #[error("the game has more than {MAX_MOVES} moves")]
    TooManyMoves,
    /// Nothing in the text starts as a shared game does.
    #[error("this is not a shared game: those start with {NAME}{VERSION}-")]
    NotAGame,
    /// The line is in a format that this release does not know.
    #[error("this line comes from a newer version of the game")]
    NewerVersion,
    /// The line has a character inside it that no line has.
    #[error("{0:?} does not belong in a shared game")]
    StrayCharacter(char),
    /// The line stops before its end.
    #[error("the end of the line is missing")]
    CutOff,
    /// The line disagrees with its check: something was changed, lost or added.
    #[error("part of the line was changed, lost or added")]
    Damaged,
    /// The line's deal does not exist.
    #[error("the line names no deal")]
    BadDeal,
    /// The line's rules do not exist.
    #[error("the line's rules are unknown")]
    BadRules,
    /// A move, counted from 1, cannot be made.
    #[error("move {0} is illegal")]
    IllegalMove(usize),
}
