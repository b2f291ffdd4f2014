//! What a move did, as far as could be seen before it.

use super::moved_cards::MovedCards;
use crate::{
    cards::{Card, CardId},
    rules::{Lift, Move, PileType, Position},
};

/// A face-up card, and which of its copies it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shown {
    pub card: Card,
    pub id: CardId,
}

impl Shown {
    /// The card of `pile` that has `depth` cards on it, if it is face up.
    pub fn at(position: &Position, pile: PileType, depth: usize) -> Option<Self> {
        let index = position.pile(pile).len().checked_sub(depth + 1)?;
        let (card, id) = (position.pile(pile)[index], position.card_ids(pile)[index]);
        (index >= position.face_down(pile)).then_some(Self { card, id })
    }
}

/// A move that is not a draw, with the positions on either side of it.
pub struct Played {
    pub mv: Move,
    pub from: PileType,
    pub to: PileType,
    pub count: usize,
    pub cards: MovedCards,
    /// The lowest and the uppermost of the cards that moved.
    pub head: Shown,
    pub top: Shown,
    /// The card that they came off.
    pub uncovered: Option<Shown>,
    /// The card that they were put on, or paired with.
    pub onto: Option<Shown>,
    /// How many cards of the columns turned up.
    pub turned: usize,
    pub before: Position,
    /// Nothing may be read here of a card that the move showed.
    pub after: Position,
}

impl Played {
    pub fn new(before: &Position, mv: Move) -> Option<Self> {
        let (from, to, count) = before.resolve(mv).ok().filter(|_| mv != Move::Draw)?;
        let mut after = before.clone();
        Some(Self {
            mv,
            from,
            to,
            count,
            cards: MovedCards::on_top(before, from, count)?,
            head: Shown::at(before, from, count - 1)?,
            top: Shown::at(before, from, 0)?,
            uncovered: Shown::at(before, from, count),
            onto: Shown::at(before, to, 0),
            turned: after.play(mv).ok()?.turned_up.len(),
            before: before.clone(),
            after,
        })
    }

    pub fn shows_card(&self) -> bool {
        self.after.unseen_count() < self.before.unseen_count()
    }

    pub fn sends_home(&self) -> bool {
        self.after.cards_home() > self.before.cards_home()
    }

    /// Whether the cards come to lie in a longer run than they were part of.
    pub fn lengthens_run(&self) -> bool {
        let in_suit_only = self.before.description().columns.lift == Lift::RunInSuit;
        let joins = |two: &[Card]| {
            self.before.builds_on(two[1], two[0])
                && (!in_suit_only || two[0].suit() == two[1].suit())
        };
        // How many cards of a run lie under the top `count` of a pile.
        let run_under = |position: &Position, pile| {
            let face_up = position.face_up(pile);
            face_up.windows(2).rev().skip(self.count - 1).take_while(|two| joins(two)).count()
        };
        self.from.is_column()
            && self.to.is_column()
            && (self.sends_home()
                || run_under(&self.after, self.to) > run_under(&self.before, self.from))
    }

    /// The piles that it takes cards from, each with the lowest of them.
    pub fn sources(&self) -> impl Iterator<Item = (PileType, Shown)> {
        let partner = self.onto.filter(|_| matches!(self.mv, Move::Pair(..)));
        [(self.from, self.head)].into_iter().chain(partner.map(|card| (self.to, card)))
    }

    /// Whether it takes `card` from a pile.
    pub fn takes(&self, card: Shown) -> bool {
        self.sources().any(|(_, taken)| taken == card)
    }
}
