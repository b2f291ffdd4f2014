//! The reasons for a hint that the kinds of rule add to those of the tuned advisers.

use crate::{cards::Card, coach::moved_cards::MovedCards};

/// What a move is good for. Its message is `reason-general-` and its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", prefix = "general-")]
pub enum Reason {
    /// It takes a card from the reserve, or lets one fill a column.
    PlaysReserve,
    /// It uncovers this card, which can then move to another pile.
    UncoversToMove(Card),
    /// It puts cards that were out of order onto one that they are built on.
    PutsInOrder,
    /// It makes the room that moving these cards needs.
    MakesRoomToMove(MovedCards),
    /// It starts or goes on with a streak, of which this many cards can be seen.
    Streak(u8),
    /// It lets this card be taken next.
    LeadsTo(Card),
    /// It uncovers this card, which is taken before the next draw.
    UncoversToTake(Card),
    /// It uncovers the first card, which can be paired with the second.
    UncoversPartner(Card, Card),
    /// It uncovers this card, which cannot be taken yet.
    UncoversForLater(Card),
    /// It uncovers this card, whose rank was not in play.
    AddsRank(Card),
    /// It leaves this card, and takes one of its rank that turns up more cards.
    PicksToTurn(Card),
    /// It uncovers the first card, which taking the second, of the same rank as its own, would not.
    PicksToUncover(Card, Card),
    /// It leaves the first card, which could be paired now, for the second, which is not in play.
    SavesForPartner(Card, Card),
    /// It draws instead of taking the first card, whose neighbour, the second, is not in play.
    SavesForNeighbour(Card, Card),
    /// It draws instead of taking this card, which would uncover nothing and lead to no other.
    KeepsForStreak(Card),
    /// It draws instead of taking this card, and no card in sight shows why.
    SavesForLater(Card),
    /// It draws unseen cards, as no pair can be made. This card's partner may be among them.
    DrawsForPartner(Card),
    /// It draws unseen cards, as nothing can go on this one.
    DrawsForStreak(Card),
    /// It takes a king, which needs no partner.
    KingAlone,
    /// It takes one of the cards that lie over a face-down one.
    NearsTurn,
    /// It takes one of the cards that lie over this one.
    NearsCard(Card),
    /// It takes the last card of a peak.
    ClearsPeak,
    /// It takes the last card.
    Wins,
    /// It takes a card off the layout.
    ClearsCard,
    /// It takes cards out of the stock and the waste.
    ThinsStock,
}
