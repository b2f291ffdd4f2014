//! What a move does with which cards.

use crate::{
    coach::NamedCard,
    rules::{Move, PileType, Position},
};

/// A legal move that is not a draw.
#[derive(Clone, Copy, Debug)]
pub struct Transfer {
    pub mv: Move,
    pub from: PileType,
    pub to: PileType,
    pub count: usize,
    /// The lowest of the cards that move.
    pub card: NamedCard,
    /// The card that they are put on, or paired with.
    pub onto: Option<NamedCard>,
}

impl Transfer {
    /// What `mv` does, unless it is a draw or illegal.
    pub fn of(position: &Position, mv: Move) -> Option<Self> {
        let (from, to, count) = position.resolve(mv).ok().filter(|_| mv != Move::Draw)?;
        let card = NamedCard::all_of(position, from).nth_back(count - 1)?;
        Some(Self { mv, from, to, count, card, onto: NamedCard::all_of(position, to).next_back() })
    }

    /// What each legal move of `position` does.
    pub fn all(position: &Position) -> impl Iterator<Item = Self> {
        position.distinct_moves().into_iter().filter_map(|mv| Self::of(position, mv))
    }

    /// The other card, if it is a pair.
    pub fn partner(self) -> Option<NamedCard> {
        self.onto.filter(|_| matches!(self.mv, Move::Pair(..)))
    }

    /// Whether it takes a card out of play: home, or onto a waste that takes cards.
    pub fn is_take(self) -> bool {
        self.mv.is_take()
    }

    /// Whether it puts cards in an empty column.
    pub fn fills_column(self) -> bool {
        self.to.is_column() && self.onto.is_none()
    }

    /// How many face-down cards its column has, if it turns one of them up, and otherwise 0.
    pub fn turn_depth(self, position: &Position) -> usize {
        let face_down = position.face_down(self.from);
        let turns =
            self.from.is_column() && face_down + self.count == position.pile(self.from).len();
        if turns { face_down } else { 0 }
    }
}
