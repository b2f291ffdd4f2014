//! Every pile and card of one position.

use super::{Fan, PilePlace};
use crate::{Card, PileType, Position, Suit};

/// Tells a card from all others on the table, its twins included, and stays with it as it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardId(pub(crate) u8);

impl CardId {
    /// The card's place in [`VariantRules::deck`](crate::VariantRules::deck).
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A card on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardView {
    /// Which of the table's cards it is.
    pub id: CardId,
    /// Its rank and suit. These are given for a face-down card too, and must not be shown.
    pub card: Card,
    /// Whether it is face up.
    pub face_up: bool,
}

/// What is printed on the table under a pile, and shows when the pile is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EmptyMark {
    /// Only an outline.
    Plain,
    /// The waste can be turned over to refill this pile.
    Recycle,
    /// This pile will not be refilled.
    Spent,
    /// This suit is built here.
    Suit(Suit),
    /// Only a king can go here.
    King,
    /// Any one card can wait here.
    Cell,
    /// Nothing, as other piles may lie over its place.
    Hidden,
}

/// A pile with its cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PileView {
    /// Which pile it is, where it lies and how it fans.
    pub place: PilePlace,
    /// What shows when it is empty.
    pub mark: EmptyMark,
    /// Its cards, bottom first.
    pub cards: Vec<CardView>,
    /// How many cards, from the top, can be picked up together.
    pub movable: usize,
    /// How many cards, from the top, a player can read.
    pub readable: usize,
}

/// Every pile of a position, in reading order. [`GameState::view`](crate::GameState::view) makes
/// one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableView {
    /// The piles.
    pub piles: Vec<PileView>,
}

impl TableView {
    /// The view of `position`, in which `spread` cards show in a pile that fans across.
    pub(crate) fn new(position: &impl Position, spread: usize) -> Self {
        let places = position.grid().places.into_iter();
        Self { piles: places.map(|place| PileView::new(position, place, spread)).collect() }
    }

    /// The view of `pile`, if the variant has it.
    pub fn pile(&self, pile: PileType) -> Option<&PileView> {
        self.piles.iter().find(|view| view.place.pile == pile)
    }

    /// The cards of the columns in the order that they are laid out: row by row, from the left.
    pub fn dealing_order(&self) -> Vec<CardId> {
        let columns = || self.piles.iter().filter(|view| view.place.fan == Fan::Down);
        let rows = columns().map(|column| column.cards.len()).max().unwrap_or(0);
        let row = |row| columns().filter_map(move |column| column.cards.get(row));
        (0..rows).flat_map(row).map(|card: &CardView| card.id).collect()
    }
}

impl PileView {
    fn new(position: &impl Position, place: PilePlace, spread: usize) -> Self {
        let face_down = position.face_down(place.pile);
        let cards = position.pile(place.pile).iter().zip(position.card_ids(place.pile));
        let cards: Vec<CardView> = cards
            .enumerate()
            .map(|(index, (&card, id))| CardView { id, card, face_up: index >= face_down })
            .collect();
        let face_up = cards.len() - face_down;
        let readable = match place.fan {
            Fan::Squared | Fan::Edges { .. } | Fan::Deals { .. } => face_up.min(1),
            Fan::Across => face_up.min(spread),
            Fan::Down => face_up,
        };
        let movable = if position.is_won() { 0 } else { position.movable(place.pile).len() };
        Self { place, mark: position.empty_mark(place.pile), cards, movable, readable }
    }
}
