//! A move to suggest, and why.

use super::{
    freecell::reason::Reason as FreeCellReason, general::reason::Reason as GeneralReason,
    moved_cards::MovedCards, spider::reason::Reason as SpiderReason,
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
    /// It turns up the last face-down card of a column.
    TurnsLast,
    /// It sends up a card that is of no more use in the columns.
    SafeToGoUp,
    /// It sends a card up, so that this one can follow it.
    LetsGoUp(Card),
    /// It sends a card up.
    BuildsFoundation,
    /// It empties a column for these cards.
    FreesColumnFor(MovedCards),
    /// It empties a column, and a king is left that could use it.
    FreesColumn,
    /// It empties a column, with no card in mind for it.
    EmptiesColumn,
    /// It empties a column, which makes this many that take any card.
    EmptiesAnother(u8),
    /// It takes cards off this one, for which no use is in sight.
    Uncovers(Card),
    /// It uncovers the first card, on which the second, which is out of order, can be built.
    UncoversFor(Card, Card),
    /// It uncovers a card on the way to moving these, which turns up a face-down card.
    StepsTowardTurn(MovedCards),
    /// It uncovers a card for these to lie on.
    LeavesRoomFor(MovedCards),
    /// It gives these cards something to lie on.
    MakesPlaceFor(MovedCards),
    /// It brings a card into the columns that this one, which is out of order, could lie on.
    OffersPlaceTo(Card),
    /// It gives these cards something to lie on, and moving them there turns up a face-down card.
    PreparesTurn(MovedCards),
    /// It takes a card from the waste, so that drawing three at a time now reaches this one.
    BringsWithinReach(Card),
    /// It starts an empty column with a king from the waste.
    StartsColumn,
    /// It brings a card from the waste into the columns.
    BuildsColumn,
    /// It takes a card back from a foundation, so that these can lie on it.
    TakesBackFor(MovedCards),
    /// It takes a card back from a foundation, for use later on.
    TakesBack,
    /// It draws, on the way to this card.
    DrawsToward(Card),
    /// It draws, on the way to sending this card up.
    DrawsToGoUp(Card),
    /// It draws, on the way to the first card, which is played with the second.
    DrawsToPlay(Card, Card),
    /// It turns the waste over, on the way to this card.
    RecyclesToward(Card),
    /// It draws cards that have not been seen.
    DrawsUnseen,
    /// It draws unseen cards, while these, which lie on face-down ones, wait for a card to lie on.
    DrawsForHolder(MovedCards),
    /// It draws unseen cards, while an empty column waits for a king.
    DrawsForKing,
    /// It draws or turns the waste over in Vegas, where moving these now gets fewer cards up.
    WaitsWith(MovedCards),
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

/// What a reason tells of. Its message has each under the name of the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mentions {
    /// A card.
    pub card: Option<Card>,
    /// A second card.
    pub other: Option<Card>,
    /// The cards of a later move.
    pub cards: Option<MovedCards>,
    /// A number of cards or columns.
    pub count: Option<u8>,
}

impl Reason {
    /// The cards and the number that it tells of.
    pub fn mentions(self) -> Mentions {
        use FreeCellReason as Cells;
        use GeneralReason as General;
        use SpiderReason as Rows;
        let none = Mentions::default();
        match self {
            Self::LetsGoUp(card)
            | Self::Uncovers(card)
            | Self::OffersPlaceTo(card)
            | Self::BringsWithinReach(card)
            | Self::DrawsToward(card)
            | Self::DrawsToGoUp(card)
            | Self::RecyclesToward(card)
            | Self::FreeCell(Cells::UncoversToGoUp(card) | Cells::DigsFor(card))
            | Self::Spider(Rows::BuildsAndUncovers(card))
            | Self::General(
                General::UncoversToMove(card)
                | General::LeadsTo(card)
                | General::UncoversToTake(card)
                | General::UncoversForLater(card)
                | General::AddsRank(card)
                | General::NearsCard(card)
                | General::PicksToTurn(card)
                | General::KeepsForStreak(card)
                | General::SavesForLater(card)
                | General::DrawsForPartner(card)
                | General::DrawsForStreak(card),
            ) => Mentions { card: Some(card), ..none },
            Self::UncoversFor(card, other)
            | Self::DrawsToPlay(card, other)
            | Self::General(
                General::UncoversPartner(card, other)
                | General::PicksToUncover(card, other)
                | General::SavesForPartner(card, other)
                | General::SavesForNeighbour(card, other),
            ) => Mentions { card: Some(card), other: Some(other), ..none },
            Self::FreesColumnFor(cards)
            | Self::StepsTowardTurn(cards)
            | Self::LeavesRoomFor(cards)
            | Self::MakesPlaceFor(cards)
            | Self::PreparesTurn(cards)
            | Self::TakesBackFor(cards)
            | Self::DrawsForHolder(cards)
            | Self::WaitsWith(cards)
            | Self::FreeCell(Cells::ShortensRun(cards))
            | Self::Spider(
                Rows::StepsTowardBuilding(cards)
                | Rows::BuildsAndFrees(cards)
                | Rows::DealsPast(cards),
            )
            | Self::General(General::MakesRoomToMove(cards)) => {
                Mentions { cards: Some(cards), ..none }
            }
            Self::EmptiesAnother(count)
            | Self::Spider(
                Rows::FillsOneOf(count)
                | Rows::StepsTowardSuit(count)
                | Rows::TurnsOffSuit(count)
                | Rows::TurnsInSuit(count)
                | Rows::TurnsOnOwnSuit(count)
                | Rows::BuildsInSuit(count)
                | Rows::BuildsOnKing(count)
                | Rows::ChangesSuit(count),
            )
            | Self::General(General::Streak(count)) => Mentions { count: Some(count), ..none },
            _ => none,
        }
    }
}
