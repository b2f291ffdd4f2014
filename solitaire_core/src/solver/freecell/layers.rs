//! The cards that can lie under a column's top run.
//!
//! Cards leave a column only from the top, and those that arrive join its top run. So what lies
//! under that run is always a lower part of the column that the search started with.

use std::{array, ops::Index};

use crate::{cards::Card, solver::card_set::CardSet};

/// There is at most one layer for each card. A power of two saves checking each index.
pub const MOST_LAYERS: usize = 64;

/// Names a layer. The default is the layer of no cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LayerId(pub u8);

/// The lower part of a column, up to the end of one of its runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layer {
    /// All its cards.
    pub cards: CardSet,
    /// Its own top run.
    pub run: CardSet,
    /// The highest card of that run.
    pub head: CardSet,
    /// The cards that cannot go up before one of its cards has.
    pub waiting: CardSet,
    /// What lies under its top run.
    pub under: LayerId,
    pub len: u8,
    /// How many of its runs lie over a lower card of one of their suits, and so have to move.
    pub forced_moves: u8,
}

/// Where a card lay when the search started.
#[derive(Clone, Copy, Debug, Default)]
pub struct Origin {
    pub column: u8,
    /// How many cards were under it.
    pub height: u8,
}

/// The layers of every column.
#[derive(Clone, Debug)]
pub struct Layers {
    layers: [Layer; MOST_LAYERS],
    count: usize,
    origins: [Origin; 64],
}

impl LayerId {
    pub const NONE: Self = Self(0);

    pub const fn index(self) -> usize {
        self.0 as usize % MOST_LAYERS
    }
}

impl Layer {
    /// How many runs of a column have to move, if it has `run` on this layer.
    pub fn forced_moves_with(&self, run: CardSet) -> u8 {
        self.forced_moves + u8::from(run.intersects(self.waiting))
    }
}

impl Layers {
    pub fn new() -> Self {
        let origins = array::from_fn(|_| Origin { column: 0, height: u8::MAX });
        Self { layers: [Layer::default(); MOST_LAYERS], count: 1, origins }
    }

    /// Splits a column into layers, and gives its top run and what lies under that.
    pub fn add_column(&mut self, column: usize, cards: &[Card]) -> (CardSet, LayerId) {
        let mut top = Layer::default();
        for &card in cards {
            let card = CardSet::single(card);
            if top.len > 0 && !card.holders().intersects(top.run.lowest()) {
                let id = LayerId(self.count as u8);
                top.forced_moves = self[top.under].forced_moves_with(top.run);
                self.layers[id.index()] = top;
                self.count += 1;
                (top.run, top.under) = (CardSet::EMPTY, id);
            }
            self.origins[card.index() % 64] = Origin { column: column as u8, height: top.len };
            top.cards |= card;
            top.head = if top.run.is_empty() { card } else { top.head };
            top.run |= card;
            top.waiting |= card.higher_in_suit();
            top.len += 1;
        }
        (top.run, top.under)
    }

    /// Every layer, by its index. Each comes after the one that it lies on.
    pub fn all(&self) -> &[Layer] {
        &self.layers[..self.count]
    }

    /// Where this one card lay. One that was in no column has the greatest height.
    pub fn origin(&self, card: CardSet) -> Origin {
        self.origins[card.index() % 64]
    }
}

impl Index<LayerId> for Layers {
    type Output = Layer;

    fn index(&self, id: LayerId) -> &Layer {
        &self.layers[id.index()]
    }
}
