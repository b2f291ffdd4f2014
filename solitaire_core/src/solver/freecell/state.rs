//! A position as the searches keep it.

use std::{array, hint::select_unpredictable};

use super::{
    layers::{LayerId, Layers},
    piles::{CELLS, COLUMNS, WIDTH},
    step::{FreeCellStep, Place},
};
use crate::{rules::Position, solver::card_set::CardSet};

/// The head of an empty run. An empty set has its lowest card at rank 16, and this index has rank 15,
/// so the run's length works out as 0 with no branch.
const NO_HEAD: usize = 63;

/// A position. It has meaning only with its [`Layers`].
#[derive(Clone, Copy, Debug)]
pub struct State {
    /// Each column's top run. Its lowest card is the one on top.
    pub runs: [CardSet; WIDTH],
    /// The index of each run's highest card, or [`NO_HEAD`].
    pub heads: [u8; WIDTH],
    /// What lies under each run.
    pub under: [LayerId; WIDTH],
    pub cells: CardSet,
    pub up: CardSet,
}

impl State {
    /// The state of `position`, whose safe cards have yet to go up.
    pub fn of(position: &Position) -> (Layers, Self) {
        let mut layers = Layers::new();
        let columns: [_; WIDTH] =
            array::from_fn(|at| layers.add_column(at, position.pile(COLUMNS[at])));
        let cells = CELLS.map(|cell| CardSet::of(position.pile(cell)));
        (layers, Self::new(columns, cells.into_iter().collect(), CardSet::on_foundations(position)))
    }

    /// The state with these columns, each a top run and what lies under it.
    pub fn new(columns: [(CardSet, LayerId); WIDTH], cells: CardSet, up: CardSet) -> Self {
        Self {
            runs: columns.map(|(run, _)| run),
            heads: columns.map(|(run, _)| run.highest().index().min(NO_HEAD) as u8),
            under: columns.map(|(_, under)| under),
            cells,
            up,
        }
    }

    pub fn is_won(&self) -> bool {
        self.up == CardSet::DECK
    }

    /// The top card of each column.
    pub fn tops(&self) -> CardSet {
        self.runs.iter().map(|run| run.lowest()).collect()
    }

    /// The cards that can go up now.
    pub fn playable(&self) -> CardSet {
        self.up.next_up() & (self.tops() | self.cells)
    }

    /// The state after the legal `step` and the safe cards that it frees.
    #[inline]
    pub fn after(&self, step: FreeCellStep, layers: &Layers) -> Self {
        let mut next = *self;
        next.make(step, layers);
        next.with_safe_cards_up(layers)
    }

    /// Makes the legal `step`, and nothing more.
    #[inline(always)]
    pub fn make(&mut self, step: FreeCellStep, layers: &Layers) {
        let mut cards = step.card();
        if let Some(from) = step.from.column() {
            cards = self.runs[from] & cards.and_below();
            let (left, layer) = (self.runs[from] ^ cards, &layers[self.under[from]]);
            let uncovered = (layer.run, layer.head.index().min(NO_HEAD) as u8, layer.under);
            let shortened = (left, self.heads[from], self.under[from]);
            (self.runs[from], self.heads[from], self.under[from]) =
                select_unpredictable(left.is_empty(), uncovered, shortened);
        } else {
            self.cells ^= cards;
        }
        match step.to.column() {
            Some(to) => {
                self.heads[to] = select_unpredictable(
                    self.runs[to].is_empty(),
                    step.card().index() as u8,
                    self.heads[to],
                );
                self.runs[to] |= cards;
            }
            None if step.to == Place::CELL => self.cells |= cards,
            None => self.up |= cards,
        }
    }

    /// The state once every card that no other can need has gone up.
    #[inline(always)]
    pub fn with_safe_cards_up(mut self, layers: &Layers) -> Self {
        while let Some(step) = self.safe_step() {
            self.make(step, layers);
        }
        self
    }

    /// A step that sends up a card that no other can need, by the rule of [`Position::safe_move`].
    #[inline(always)]
    pub fn safe_step(&self) -> Option<FreeCellStep> {
        let card = self.playable().iter().find(|&card| Self::is_safe(card, self.up))?;
        Some(self.step_up(card))
    }

    /// Whether no card can need this one `card`, with foundations `up`.
    #[inline(always)]
    pub fn is_safe(card: CardSet, up: CardSet) -> bool {
        card.fitting().is_subset_of(up) || card.is_spare(up)
    }

    /// A step that the game makes by itself, by the rule of [`Position::automatic_move`].
    pub fn automatic_step(&self) -> Option<FreeCellStep> {
        let is_due =
            |card: &CardSet| card.lowest_rank() < 2 || card.fitting().is_subset_of(self.up);
        self.playable().iter().find(is_due).map(|card| self.step_up(card))
    }

    /// The step that sends up this one playable card.
    #[inline(always)]
    pub fn step_up(&self, card: CardSet) -> FreeCellStep {
        FreeCellStep::new(card, 1, self.place_of(card), Place::FOUNDATION)
    }

    /// The place of this one card, which is in a top run or a cell.
    #[inline(always)]
    pub fn place_of(&self, card: CardSet) -> Place {
        // A sum takes no branch, which a search for the column would.
        let from_right = |at: usize| (WIDTH - at) * usize::from(self.runs[at].intersects(card));
        Place::at(WIDTH - (0..WIDTH).map(from_right).sum::<usize>())
    }

    /// Whether this state, which comes after `earlier`, cannot lead back to it: a card has gone
    /// up, or has left one that it does not fit on.
    pub fn is_progress_from(&self, earlier: &Self) -> bool {
        self.up != earlier.up || self.under != earlier.under
    }

    /// No win from here takes fewer moves than this, besides those to the foundations.
    pub fn forced_moves(&self, layers: &Layers) -> u8 {
        (0..WIDTH).map(|at| layers[self.under[at]].forced_moves_with(self.runs[at])).sum()
    }

    /// Whether the two differ at most in the order of their columns.
    pub fn is_same(&self, other: &Self) -> bool {
        let column = |state: &Self, at: usize| (state.runs[at], state.under[at]);
        let is_shared = |at| {
            column(self, at) == column(other, at)
                || self.under[at] == LayerId::NONE
                    && (0..WIDTH).any(|other_at| column(self, at) == column(other, other_at))
        };
        // With the same cards in the columns, the other has none left for a further column.
        self.cells == other.cells && self.up == other.up && (0..WIDTH).all(is_shared)
    }

    /// A hash that is equal wherever [`Self::is_same`] holds.
    pub fn hash(&self) -> u64 {
        let column = |at: usize| mix(self.runs[at].bits() | u64::from(self.under[at].0) << 56);
        (0..WIDTH).map(column).fold(mix(!self.cells.bits()), u64::wrapping_add)
    }

    /// A hash of how far each column has been dug.
    pub fn layers_hash(&self) -> u64 {
        mix(u64::from_le_bytes(self.under.map(|id| id.0)))
    }
}

/// A hash of one number.
pub fn mix(bits: u64) -> u64 {
    let product = u128::from(bits ^ 0x2d35_8dcc_aa6c_78a5) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
