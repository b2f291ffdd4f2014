//! Every pile and card of one position, as a user interface needs to know them.

use super::{
    description::{EmptyColumn, FoundationRule, Lift},
    grid::{Fan, Grid, PileName, PilePlace},
    moves::Move,
    pile::PileType,
    position::Position,
};
use crate::cards::{Card, CardId, Suit};

/// How many piles the digit keys can name.
const DIGIT_KEYS: u8 = 10;
/// How many cards of a streak show on the waste.
const MOST_OF_A_STREAK: usize = 7;

/// A card on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardView {
    /// Which of the table's cards it is.
    pub id: CardId,
    /// Its rank and suit. These are given for a face-down card too, and must not be shown.
    pub card: Card,
    /// Whether it is face up.
    pub face_up: bool,
    /// Whether it cannot move, in a game where that is hard to see from the cards alone.
    pub is_blocked: bool,
    /// Whether a foundation needs it next.
    pub is_needed: bool,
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
    /// Nothing, as the place is of no more use or other piles may lie over it.
    Hidden,
}

/// What a player can do to a pile with cards from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// Nothing.
    Nothing,
    /// Put on it those that fit.
    WhatFits,
    /// Put on it a run of any length, so that the player has to say how many cards are meant.
    AnyRun,
    /// Pair one with its top card.
    Partner,
}

/// The key that stands for a pile in a typed move. Several piles can share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PileKey {
    /// The key that draws.
    Draw,
    /// The key of the single cards beside the columns: the waste's, the reserve's and the cells'.
    Waste,
    /// The key of the foundations.
    Foundations,
    /// One of the ten digit keys, from 0 for the first.
    Digit(u8),
}

/// A pile with its cards.
#[derive(Clone, Debug, PartialEq)]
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
    /// What it takes.
    pub takes: Takes,
    /// Whether a click on it draws.
    pub draws: bool,
    /// Whether other piles still lie over it.
    pub is_covered: bool,
    /// The key that names it now, if any does.
    pub key: Option<PileKey>,
}

/// Every pile of a position, in the order of [`PileType`].
/// [`GameState::view`](crate::GameState::view) makes one.
#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    /// Where the piles lie.
    pub grid: &'static Grid,
    /// The piles.
    pub piles: Vec<PileView>,
}

impl TableView {
    /// The view of `position`, in which `spread` cards show in a pile that fans across.
    pub(super) fn new(position: &Position, spread: usize) -> Self {
        let grid = position.grid();
        let piles = grid.places.iter().map(|&place| PileView::new(position, place, spread));
        let mut view = Self { grid, piles: piles.collect() };
        view.give_out_digits();
        view
    }

    /// The view of `pile`, if the game has it.
    pub fn pile(&self, pile: PileType) -> Option<&PileView> {
        self.piles.iter().find(|view| view.place.pile == pile)
    }

    /// The piles that `key` names.
    pub fn named_by(&self, key: PileKey) -> impl Iterator<Item = &PileView> + Clone {
        self.piles.iter().filter(move |pile| pile.key == Some(key))
    }

    /// The stock, if the game has one.
    pub fn stock(&self) -> Option<&PileView> {
        self.pile(PileType::Stock)
    }

    /// How many suits are finished, and of how many, in a game in which they go home whole.
    pub fn suits_finished(&self) -> Option<(usize, usize)> {
        let piles = self.piles.iter().filter(|it| matches!(it.place.name, PileName::Completed(_)));
        let (done, all) = (piles.clone().filter(|it| !it.cards.is_empty()).count(), piles.count());
        (all > 0).then_some((done, all))
    }

    /// The cards in the order that they are seen to be dealt: the columns' row by row, from the left,
    /// and then those of the other piles but the stock.
    pub fn dealing_order(&self) -> Vec<CardId> {
        let columns = || self.piles.iter().filter(|view| view.place.pile.is_column());
        let rows = columns().map(|column| column.cards.len()).max().unwrap_or(0);
        let row = |row| columns().filter_map(move |column| column.cards.get(row));
        let is_dealt_to =
            |view: &&PileView| view.place.pile != PileType::Stock && !view.place.pile.is_column();
        let others = self.piles.iter().filter(is_dealt_to).flat_map(|view| &view.cards);
        (0..rows).flat_map(row).chain(others).map(|card: &CardView| card.id).collect()
    }

    /// The digits name the columns in order or, where those cover each other, the free cards from
    /// the left.
    fn give_out_digits(&mut self) {
        let has_covers = self.grid.has_covers;
        let is_named = |pile: &&mut PileView| {
            pile.place.pile.is_column() && !(has_covers && pile.movable == 0)
        };
        let mut named: Vec<&mut PileView> = self.piles.iter_mut().filter(is_named).collect();
        if has_covers {
            named.sort_by(|a, b| a.place.x.total_cmp(&b.place.x));
        }
        for (digit, pile) in (0..DIGIT_KEYS).zip(named) {
            pile.key = Some(PileKey::Digit(digit));
        }
    }
}

impl PileView {
    fn new(position: &Position, place: PilePlace, spread: usize) -> Self {
        let (pile, description) = (place.pile, position.description());
        let (face_down, is_covered) = (position.face_down(pile), position.is_covered(pile));
        let movable = if position.is_won() { 0 } else { position.movable(pile).len() };
        let (length, lifts_suits) =
            (position.pile(pile).len(), description.columns.lift == Lift::RunInSuit);
        let cards = position.pile(pile).iter().zip(position.card_ids(pile)).enumerate();
        let cards = cards.map(|(index, (&card, &id))| CardView {
            id,
            card,
            face_up: index >= face_down,
            is_blocked: is_covered
                || place.name == PileName::Removed
                || (matches!(place.fan, Fan::Left { .. }) && index + 1 < length)
                || (lifts_suits && pile.is_column() && index + movable < length),
            is_needed: !pile.is_foundation() && position.foundation_for(card).is_some(),
        });
        let face_up = length - face_down;
        let readable = match place.fan {
            Fan::Squared | Fan::Edges { .. } | Fan::Deals { .. } => face_up.min(1),
            Fan::Across => face_up.min(spread),
            Fan::Left { .. } => face_up.min(spread).min(MOST_OF_A_STREAK),
            Fan::Down => face_up,
        };
        let (takes, draws) = (takes(position, pile), pile == PileType::Stock && face_up == 0);
        let key = match pile {
            _ if draws => Some(PileKey::Draw),
            PileType::Tableau(_) => None,
            PileType::Foundation(_) => Some(PileKey::Foundations),
            _ => Some(PileKey::Waste),
        };
        let mark = empty_mark(position, place);
        Self {
            place,
            mark,
            cards: cards.collect(),
            movable,
            readable,
            takes,
            draws,
            is_covered,
            key,
        }
    }

    /// Whether the player can do anything with it now.
    pub fn is_in_play(&self) -> bool {
        self.movable > 0 || self.draws || self.takes != Takes::Nothing
    }
}

fn takes(position: &Position, pile: PileType) -> Takes {
    let (description, is_empty) = (position.description(), position.top(pile).is_none());
    let columns = &description.columns;
    let fits = match pile {
        PileType::Foundation(_) => description.foundations != Some(FoundationRule::WholeSuits),
        _ if description.foundations == Some(FoundationRule::Pairs) => {
            return if position.movable(pile).is_empty() { Takes::Nothing } else { Takes::Partner };
        }
        PileType::Stock | PileType::Reserve => false,
        PileType::Waste => description.waste_takes.is_some(),
        PileType::Cell(_) => true,
        PileType::Tableau(_) if is_empty && columns.empty.takes_any() => return Takes::AnyRun,
        PileType::Tableau(_) if is_empty => columns.empty == EmptyColumn::King,
        PileType::Tableau(_) => columns.build.is_some(),
    };
    if fits { Takes::WhatFits } else { Takes::Nothing }
}

fn empty_mark(position: &Position, place: PilePlace) -> EmptyMark {
    let description = position.description();
    match place.name {
        PileName::Stock if description.deals_rows() || position.recycles_left() == Some(0) => {
            EmptyMark::Spent
        }
        PileName::Stock if position.resolve(Move::Draw).is_ok() => EmptyMark::Recycle,
        PileName::Stock | PileName::Waste | PileName::Hole | PileName::Removed => EmptyMark::Plain,
        PileName::Cell(_) => EmptyMark::Cell,
        PileName::Foundation(suit) => EmptyMark::Suit(suit),
        PileName::Completed(1) => EmptyMark::Suit(Suit::Spades),
        PileName::Completed(_) | PileName::Reserve => EmptyMark::Hidden,
        PileName::Column(_) | PileName::Place(_) => match description.columns.empty {
            EmptyColumn::Any | EmptyColumn::Reserve => EmptyMark::Plain,
            EmptyColumn::King => EmptyMark::King,
            EmptyColumn::Nothing => EmptyMark::Hidden,
        },
    }
}
