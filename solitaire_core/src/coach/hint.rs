//! A move to suggest, and why.

use super::{
    freecell::reason::Reason as FreeCellReason, general::reason::Reason as GeneralReason,
    spider::reason::Reason as SpiderReason,
};
use crate::{cards::Card, rules::Move};

/// A legal move, with its purpose. It says nothing of whether the game can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move. [`resolve`](crate::Position::resolve) gives its source, target and count.
    pub mv: Move,
    /// What it is good for.
    pub reason: Reason,
}

/// What a move is good for. A card that it names is one that the player has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Reason {
    /// It turns up a face-down card.
    TurnsCard,
    /// It turns up a card in the column that has more face-down cards than any other.
    TurnsDeepest,
    /// It sends up a card that is of no more use in the columns.
    SafeToGoUp,
    /// It sends a card up, so that this one can follow it.
    LetsGoUp(Card),
    /// It sends a card up.
    BuildsFoundation,
    /// It empties a column for this king.
    FreesColumnFor(Card),
    /// It empties a column, and a king is left that could use it.
    FreesColumn,
    /// It empties a column, which no king may come to use.
    EmptiesColumn,
    /// It takes cards off this one.
    Uncovers(Card),
    /// It uncovers a card on the way to moving this one, which turns up a face-down card.
    StepsTowardTurn(Card),
    /// It uncovers a card for this one to lie on.
    LeavesRoomFor(Card),
    /// It gives this card something to lie on.
    MakesPlaceFor(Card),
    /// It gives this card something to lie on, and moving it there turns up a face-down card.
    PreparesTurn(Card),
    /// It takes a card from the waste, so that drawing three at a time now reaches this one.
    BringsWithinReach(Card),
    /// It starts an empty column with a king from the waste.
    StartsColumn,
    /// It brings a card from the waste into the columns.
    BuildsColumn,
    /// It takes a card back from a foundation, so that this one can lie on it.
    TakesBackFor(Card),
    /// It takes a card back from a foundation, for use later on.
    TakesBack,
    /// It draws, on the way to this card.
    DrawsToward(Card),
    /// It turns the waste over, on the way to this card.
    RecyclesToward(Card),
    /// It draws cards that have not been seen.
    DrawsUnseen,
    /// It draws or turns the waste over in Vegas, where moving this card now gets fewer cards up.
    WaitsWith(Card),
    /// It is a reason of FreeCell, or of a game with rules like it.
    #[strum(transparent)]
    FreeCell(FreeCellReason),
    /// It is a reason of Spider, or of a game with rules like it.
    #[strum(transparent)]
    Spider(SpiderReason),
    /// It is a reason that only the other games have.
    #[strum(transparent)]
    General(GeneralReason),
}

impl Reason {
    /// The number of cards that it tells of, if any. Its message has that as `$count`.
    pub const fn count(self) -> Option<u8> {
        if let Self::General(GeneralReason::Streak(count)) = self { Some(count) } else { None }
    }

    /// The card that it names, if any.
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::FreeCell(reason) => reason.card(),
            Self::Spider(reason) => reason.card(),
            Self::General(reason) => reason.card(),
            Self::LetsGoUp(card)
            | Self::FreesColumnFor(card)
            | Self::Uncovers(card)
            | Self::StepsTowardTurn(card)
            | Self::LeavesRoomFor(card)
            | Self::WaitsWith(card)
            | Self::MakesPlaceFor(card)
            | Self::PreparesTurn(card)
            | Self::BringsWithinReach(card)
            | Self::TakesBackFor(card)
            | Self::DrawsToward(card)
            | Self::RecyclesToward(card) => Some(card),
            Self::TurnsCard
            | Self::TurnsDeepest
            | Self::SafeToGoUp
            | Self::BuildsFoundation
            | Self::FreesColumn
            | Self::EmptiesColumn
            | Self::StartsColumn
            | Self::BuildsColumn
            | Self::TakesBack
            | Self::DrawsUnseen => None,
        }
    }
}
