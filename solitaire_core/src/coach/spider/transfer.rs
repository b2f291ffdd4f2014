//! What a move between columns does, as far as the player can see beforehand.

use crate::{
    cards::{Card, Rank},
    coach::moved_cards::MovedCards,
    rules::{Move, PileType, Position},
};

/// A legal move of cards from one column to another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Transfer {
    pub from: PileType,
    pub to: PileType,
    pub count: usize,
    pub cards: MovedCards,
    /// The card that they go on.
    pub onto: Option<Card>,
    /// The face-up card that they leave.
    pub uncovered: Option<Card>,
    pub turns_card: bool,
    /// How many cards can move together once they have been put down.
    pub run: u8,
    /// Whether they join a run of their suit, to make one longer than they were part of.
    pub builds_in_suit: bool,
    pub completes_suit: bool,
}

impl Transfer {
    /// What `mv` does, unless it is a deal or illegal.
    pub fn of(position: &Position, mv: Move) -> Option<Self> {
        let (from, to, count) = position.resolve(mv).ok().filter(|_| mv != Move::Draw)?;
        let (cards, onto) = (position.pile(from), position.top(to));
        let left = &cards[..cards.len().checked_sub(count)?];
        let cards = MovedCards::on_top(position, from, count)?;
        let is_in_suit = onto.is_some_and(|onto| onto.suit() == cards.head.suit());
        let run = count + if is_in_suit { position.movable(to).len() } else { 0 };
        let turns_card = !left.is_empty() && left.len() == position.face_down(from);
        Some(Self {
            from,
            to,
            count,
            cards,
            run: run as u8,
            onto,
            uncovered: left.last().copied().filter(|_| !turns_card),
            turns_card,
            builds_in_suit: run > position.movable(from).len(),
            completes_suit: run == usize::from(Rank::KING.value()),
        })
    }

    /// The moves of `line` that the player can foresee, and whether a deal follows them.
    pub fn foreseen(position: &Position, line: &[Move]) -> (Vec<Self>, bool) {
        let (mut position, mut transfers) = (position.clone(), Vec::new());
        for &mv in line {
            let Some(transfer) = Self::of(&position, mv) else {
                return (transfers, mv == Move::Draw);
            };
            transfers.push(transfer);
            if !position.play(mv).is_ok_and(|effects| effects.turned_up.is_empty()) {
                break;
            }
        }
        (transfers, false)
    }

    /// Whether no card is left in the column that it takes from.
    pub fn takes_whole_column(&self) -> bool {
        self.uncovered.is_none() && !self.turns_card
    }

    /// Whether it leaves one more column empty.
    pub fn empties_column(&self) -> bool {
        self.takes_whole_column() && self.onto.is_some()
    }

    pub fn touches(&self, pile: PileType) -> bool {
        self.from == pile || self.to == pile
    }

    /// Whether no later moves can bring back the position before it.
    pub fn is_progress(&self) -> bool {
        let leaves_wrong_rank =
            self.uncovered.is_some_and(|card| !self.cards.head.is_just_below(card));
        self.turns_card || self.completes_suit || leaves_wrong_rank
    }
}

/// Whether `mv` deals, turns a card, completes a suit, or takes cards off one that they do not fit.
pub fn is_progress(position: &Position, mv: Move) -> bool {
    mv == Move::Draw || Transfer::of(position, mv).is_some_and(|transfer| transfer.is_progress())
}
