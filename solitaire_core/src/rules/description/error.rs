//! What can be wrong with a description.

use super::whole::{Description, MAX_PILES};
use crate::{
    cards::ParseCardError,
    rules::pile::{ParsePileError, PileType},
};

/// Why a file describes no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}, line {line}: {fault}")]
pub struct DescriptionError {
    /// The file's name.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: Fault,
}

/// What is wrong at one place of a description.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its case means")]
pub enum Fault {
    #[error("a description has at most {} bytes", Description::MAX_BYTES)]
    TooLong,
    #[error("this is not TOML: {0}")]
    Syntax(String),
    #[error("this line has {0:?}, where TOML needs a straight quote or a plain space")]
    Typographic(char),
    #[error("{word:?} is not a word that can stand here; the nearest is {nearest:?}, of: {}", known.join(", "))]
    UnknownWord { word: String, nearest: &'static str, known: Vec<&'static str> },
    #[error("{0:?} is given twice")]
    Twice(String),
    #[error("{0:?} is missing")]
    Missing(&'static str),
    #[error("{key:?} must be {expected}")]
    BadValue { key: String, expected: String },
    #[error("{0:?} needs {1}")]
    Needs(&'static str, &'static str),
    #[error("{0:?} does not go with {1}")]
    Excludes(&'static str, &'static str),
    #[error("a game has at most {} cells, foundations and columns in all", MAX_PILES - 3)]
    TooManyPiles,
    #[error(transparent)]
    Pile(#[from] ParsePileError),
    #[error(transparent)]
    Card(#[from] ParseCardError),
    #[error("this game has no pile {0}")]
    NoSuchPile(PileType),
    #[error("{0:?} is not a range: write two columns or two cells, as in t1..t7")]
    BadRange(String),
    #[error("this deals more cards than the {0} that there are")]
    TooManyCards(usize),
    #[error("{0} cards are left after the deal, and there is no [stock] for them")]
    CardsLeft(usize),
    #[error("no card is dealt to a column")]
    EmptyColumns,
    #[error("nothing is dealt to the stock, which gets the cards that are left")]
    DealtToStock,
    #[error("{0} cannot be dealt another card")]
    PileFull(PileType),
    #[error("\"f\" is dealt at most one card, and none with \"start-with\", whole suits or pairs")]
    FoundationFull,
    #[error("{0:?} must stand before the piles that it is for")]
    NothingAfter(String),
    #[error("{0} cannot be dealt a card face down here")]
    NotFaceDown(PileType),
    #[error("{0} covers itself")]
    CoversItself(PileType),
    #[error("\"places\" has {found} places for {needed} piles")]
    PlaceCount { found: usize, needed: usize },
    #[error("{0} would lie off the table, which is 20 squares wide and 10 high")]
    OffTable(PileType),
    #[error("{0} overlaps {1}: move one of them, as piles must lie 0.9 apart or cover each other")]
    Overlap(PileType, PileType),
    #[error("too many games have been loaded")]
    TooManyGames,
}

/// A fault, and the byte of the file at which it lies.
pub struct FaultAt(pub usize, pub Fault);

/// The outcome of reading a part of a description.
pub type Read<T> = Result<T, FaultAt>;
