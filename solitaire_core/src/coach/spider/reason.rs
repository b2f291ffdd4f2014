//! The reasons for a hint that only Spider has.

use crate::{cards::Card, coach::moved_cards::MovedCards};

/// What a move of Spider is good for. Its message is `reason-spider-` and its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", prefix = "spider-")]
pub enum Reason {
    /// It completes a suit from king to ace.
    CompletesSuit,
    /// It turns up a card, and makes a run of this many in one suit.
    TurnsInSuit(u8),
    /// It turns up a card by putting one on its own suit, and leaves this many face down there.
    TurnsOnOwnSuit(u8),
    /// It turns up a card, by building on another suit, and leaves this many face down there.
    TurnsOffSuit(u8),
    /// It turns up a card, at the price of an empty column.
    TurnsWithColumn,
    /// It empties a column, and makes a longer run in one suit.
    EmptiesInSuit,
    /// It makes a longer run in one suit, of this many cards.
    BuildsInSuit(u8),
    /// The same, where the run starts with a king.
    BuildsOnKing(u8),
    /// The same, where the cards were built on another suit.
    ChangesSuit(u8),
    /// It makes a longer run in one suit, and uncovers this card for the next move to build on.
    BuildsAndUncovers(Card),
    /// It makes a longer run in one suit, and uncovers these cards, which move next.
    BuildsAndFrees(MovedCards),
    /// It makes a longer run in one suit, on the way to a deal.
    TidiesBeforeDeal,
    /// It fills an empty column, on the way to a deal.
    FillsForDeal,
    /// The same, where this many are empty, and more than one.
    FillsOneOf(u8),
    /// It is needed for a later move that completes a suit, in this many counting both.
    StepsTowardSuit(u8),
    /// It is needed for a later move that empties a column.
    StepsTowardEmptyColumn,
    /// It is needed for moving these cards onto their own suit.
    StepsTowardBuilding(MovedCards),
    /// It uses an empty column, which a later move empties again.
    BorrowsColumn,
    /// It moves a whole column to an empty one.
    ShiftsColumn,
    /// It deals a row, where no move turns a card or makes a longer run.
    Deals,
    /// It deals a row, where nothing else can be done.
    DealsWithNoMove,
    /// It deals a row, though moving these cards would turn one or make a longer run.
    DealsPast(MovedCards),
}
