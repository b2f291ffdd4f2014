//! Checks of cards that were laid out by hand, instead of by a deal's number.

use crate::Card;

/// Why cards that were laid out by hand are not a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// There are too many columns or too few.
    #[error("the tableau needs {needed} columns, not {found}")]
    Columns {
        /// How many the variant has.
        needed: usize,
        /// How many were given.
        found: usize,
    },
    /// A column of Klondike is too long or too short.
    #[error("column {column} needs {column} cards, not {found}")]
    ColumnLength {
        /// The column, from 1.
        column: usize,
        /// How many cards it has.
        found: usize,
    },
    /// Klondike's stock is too long or too short.
    #[error("the stock needs 24 cards, not {0}")]
    StockLength(usize),
    /// Spider's stock cannot be dealt in whole rows.
    #[error("the stock needs a multiple of 10 cards, not {0}")]
    StockRows(usize),
    /// A card of a single deck is there twice.
    #[error("{0} appears twice")]
    Duplicate(Card),
    /// A card of a single deck is not there.
    #[error("{0} is missing")]
    Missing(Card),
    /// A card is there more often than the deck has it.
    #[error("there are too many of {card}: {found}, where the deck has {needed}")]
    TooMany {
        /// The card.
        card: Card,
        /// How often the deck has it.
        needed: usize,
        /// How often it was given.
        found: usize,
    },
    /// A card that the deck has several times is there less often.
    #[error("{card} is missing: there are {found}, where the deck has {needed}")]
    TooFew {
        /// The card.
        card: Card,
        /// How often the deck has it.
        needed: usize,
        /// How often it was given.
        found: usize,
    },
}

/// `tableau` as an array, if it has `N` columns.
pub(crate) fn columns<const N: usize>(
    tableau: Vec<Vec<Card>>,
) -> Result<[Vec<Card>; N], SetupError> {
    tableau
        .try_into()
        .map_err(|found: Vec<_>| SetupError::Columns { needed: N, found: found.len() })
}

/// Checks that `cards` are those of `deck`. A card too many is named before one too few.
pub(crate) fn check_deck<'a>(
    cards: impl IntoIterator<Item = &'a Card>,
    deck: &[Card],
) -> Result<(), SetupError> {
    let (found, needed) = (count_each(cards), count_each(deck));
    let counts = Card::ALL.map(|card| (card, found[card.index()], needed[card.index()]));
    let surplus = counts.iter().find(|(_, found, needed)| found > needed);
    let wrong = surplus.or_else(|| counts.iter().find(|(_, found, needed)| found < needed));
    match wrong.copied() {
        None => Ok(()),
        Some((card, 2, 1)) => Err(SetupError::Duplicate(card)),
        Some((card, 0, 1)) => Err(SetupError::Missing(card)),
        Some((card, found, needed)) if found > needed => {
            Err(SetupError::TooMany { card, needed, found })
        }
        Some((card, found, needed)) => Err(SetupError::TooFew { card, needed, found }),
    }
}

fn count_each<'a>(cards: impl IntoIterator<Item = &'a Card>) -> [usize; Card::ALL.len()] {
    let mut counts = [0; Card::ALL.len()];
    cards.into_iter().for_each(|card| counts[card.index()] += 1);
    counts
}
