//! The cards that one move takes, as a sentence names them.

use crate::{
    cards::Card,
    rules::{Move, PileType, Position},
};

/// The cards that move together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MovedCards {
    /// The card that the others lie on.
    pub head: Card,
    /// What they are called.
    pub kind: MovedKind,
}

/// What the cards of a move are called. Its message is `moved-` and its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum MovedKind {
    /// One card.
    Card,
    /// Several cards, each built on the one before.
    Run,
    /// Several cards that are not in order.
    Group,
}

impl MovedCards {
    /// The cards that `mv` takes, unless it is a draw or illegal.
    pub fn of(position: &Position, mv: Move) -> Option<Self> {
        let (from, _, count) = position.resolve(mv).ok().filter(|_| mv != Move::Draw)?;
        Self::on_top(position, from, count)
    }

    /// The top `count` cards of `pile`.
    pub(super) fn on_top(position: &Position, pile: PileType, count: usize) -> Option<Self> {
        let cards = position.pile(pile);
        let cards = &cards[cards.len().checked_sub(count)?..];
        let kind = match count {
            1 => MovedKind::Card,
            _ if cards.windows(2).all(|two| position.builds_on(two[1], two[0])) => MovedKind::Run,
            _ => MovedKind::Group,
        };
        Some(Self { head: *cards.first()?, kind })
    }
}
