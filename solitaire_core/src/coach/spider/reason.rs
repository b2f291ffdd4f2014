//! The reasons for a hint that only Spider has.

use crate::cards::Card;

/// What a move of Spider is good for. Its message is `reason-spider-` and its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", prefix = "spider-")]
pub enum Reason {
    /// It completes a suit from king to ace.
    CompletesSuit,
    /// It makes a longer run in one suit.
    BuildsInSuit,
    /// It makes a longer run in one suit, on the way to a deal.
    TidiesBeforeDeal,
    /// It fills an empty column, on the way to a deal.
    FillsForDeal,
    /// It is needed for a later move that completes a suit.
    StepsTowardSuit,
    /// It is needed for a later move that empties a column.
    StepsTowardEmptyColumn,
    /// It is needed for moving this card onto its own suit.
    StepsTowardBuilding(Card),
    /// It uses an empty column, which a later move empties again.
    BorrowsColumn,
    /// It moves a whole column to an empty one.
    ShiftsColumn,
    /// It deals a row from the stock.
    Deals,
}

impl Reason {
    /// The card that it names, if any.
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::StepsTowardBuilding(card) => Some(card),
            Self::CompletesSuit
            | Self::BuildsInSuit
            | Self::TidiesBeforeDeal
            | Self::FillsForDeal
            | Self::StepsTowardSuit
            | Self::StepsTowardEmptyColumn
            | Self::BorrowsColumn
            | Self::ShiftsColumn
            | Self::Deals => None,
        }
    }
}
