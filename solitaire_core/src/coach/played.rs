//! What a move did, as far as could be seen before it.

use std::iter;

use super::{moved_cards::MovedCards, named_card::NamedCard};
use crate::{
    cards::Card,
    rules::{Lift, Move, PileType, Position},
};

/// A move that is not a draw, with the positions on either side of it.
pub struct Played {
    pub mv: Move,
    pub from: PileType,
    pub to: PileType,
    pub count: usize,
    pub cards: MovedCards,
    /// The lowest and the uppermost of the cards that moved.
    pub head: NamedCard,
    pub top: NamedCard,
    /// The card that they came off.
    pub uncovered: Option<NamedCard>,
    /// The card that they were put on, or paired with.
    pub onto: Option<NamedCard>,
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
            head: NamedCard::shown_at(before, from, count - 1)?,
            top: NamedCard::shown_at(before, from, 0)?,
            uncovered: NamedCard::shown_at(before, from, count),
            onto: NamedCard::shown_at(before, to, 0),
            turned: after.play(mv).ok()?.turned_up.len(),
            before: before.clone(),
            after,
        })
    }

    /// The moves of `line` from `start`, up to the first that is a draw or illegal.
    pub fn along(start: &Position, line: &[Move]) -> impl Iterator<Item = Self> {
        let mut moves = line.iter();
        let first = moves.next().and_then(|&mv| Self::new(start, mv));
        iter::successors(first, move |last| Self::new(&last.after, *moves.next()?))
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
    pub fn sources(&self) -> impl Iterator<Item = (PileType, NamedCard)> {
        let partner = self.onto.filter(|_| matches!(self.mv, Move::Pair(..)));
        [(self.from, self.head)].into_iter().chain(partner.map(|card| (self.to, card)))
    }

    /// Whether it takes `card` from a pile.
    pub fn takes(&self, card: NamedCard) -> bool {
        self.sources().any(|(_, taken)| taken == card)
    }
}
