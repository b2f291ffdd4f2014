//! The reasons for a hint that the kinds of rule add to those of the tuned advisers.

use crate::cards::Card;

/// What a move is good for. Its message is `reason-general-` and its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", prefix = "general-")]
pub enum Reason {
    /// It takes a card from the reserve, or lets one fill a column.
    PlaysReserve,
    /// It uncovers this card, which a later move takes to another pile.
    UncoversToMove(Card),
    /// It uncovers a card on which this one, which is out of order, can be built.
    UncoversHolder(Card),
    /// It puts cards that were out of order onto one that they are built on.
    PutsInOrder,
    /// It makes the room that a later move of this card needs.
    MakesRoomToMove(Card),
    /// It starts or goes on with a streak, of which this many cards can be seen.
    Streak(u8),
    /// It lets this card be taken next.
    LeadsTo(Card),
    /// It uncovers this card, which is taken before the next draw.
    UncoversToTake(Card),
    /// It uncovers this card, which has a partner in play.
    UncoversPartner(Card),
    /// It uncovers this card, whose rank was not in play.
    AddsRank(Card),
    /// Of two cards of one rank, it takes the one that turns up more cards.
    PicksToTurn,
    /// Of two cards of one rank, it takes the one that uncovers this card.
    PicksToUncover(Card),
    /// It leaves this card, which could be paired now, and has a partner that is not in play yet.
    SavesForPartner(Card),
    /// It draws instead of taking this card, which has a neighbour that is not in play yet.
    SavesForNeighbour(Card),
    /// It takes a king, which needs no partner.
    KingAlone,
    /// It takes one of the cards that lie over a face-down one.
    NearsTurn,
    /// It takes a card off the layout.
    ClearsCard,
    /// It takes cards out of the stock and the waste.
    ThinsStock,
}

impl Reason {
    /// The card that it names, if any.
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::UncoversToMove(card)
            | Self::MakesRoomToMove(card)
            | Self::UncoversHolder(card)
            | Self::AddsRank(card)
            | Self::LeadsTo(card)
            | Self::UncoversToTake(card)
            | Self::UncoversPartner(card)
            | Self::PicksToUncover(card)
            | Self::SavesForPartner(card)
            | Self::SavesForNeighbour(card) => Some(card),
            Self::PlaysReserve
            | Self::PutsInOrder
            | Self::Streak(_)
            | Self::PicksToTurn
            | Self::KingAlone
            | Self::NearsTurn
            | Self::ClearsCard
            | Self::ThinsStock => None,
        }
    }
}
