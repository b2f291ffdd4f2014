//! The first half of a step: picking cards up.

use std::hint::select_unpredictable as select;

use super::survey::Survey;
use crate::solver::{
    card_set::CardSet,
    freecell::{
        layers::LayerId,
        legal_steps::Space,
        step::{FreeCellStep, Place},
    },
};

/// Cards that have been picked up.
#[derive(Clone, Copy)]
pub struct Lifted {
    pub head: CardSet,
    pub top: CardSet,
    pub count: usize,
    pub from: Place,
    /// The cost and the space without them.
    pub cost: i32,
    pub space: Space,
}

impl Lifted {
    #[inline(always)]
    pub fn to(self, to: Place) -> FreeCellStep {
        FreeCellStep::new(self.head, self.count, self.from, to)
    }
}

impl Survey<'_> {
    #[inline(always)]
    pub fn lift_from_cell(&self, card: CardSet) -> Lifted {
        let cost =
            self.cost + self.weights.from_cell - card.lowest_rank() as i32 * self.weights.cell_rank;
        let space = Space { cells: self.space.cells + 1, ..self.space };
        Lifted { head: card, top: card, count: 1, from: Place::CELL, cost, space }
    }

    /// Lifts the whole run of the column `at`.
    #[inline(always)]
    pub fn lift_run(&self, at: usize) -> Lifted {
        let under = self.state.under[at];
        let layer = &self.layers[under];
        let is_movable = layer.head.intersects(self.placeable);
        let shown = self.showing(layer.run) + select(is_movable, self.weights.shows_movable_run, 0);
        Lifted {
            head: CardSet::at(u32::from(self.state.heads[at] % 64)),
            top: self.state.runs[at].lowest(),
            count: self.lens[at].into(),
            from: Place::at(at),
            cost: self.cost - self.run_costs[at] + shown,
            space: Space {
                columns: self.space.columns + usize::from(under == LayerId::NONE),
                ..self.space
            },
        }
    }

    /// Lifts the `count` cards from `head` on, which are not the whole run of the column `at`.
    #[inline(always)]
    pub fn lift_part(&self, at: usize, head: CardSet, count: usize) -> Lifted {
        let run = self.state.runs[at];
        let cost =
            self.cost - count as i32 * self.per_card[at] + self.showing(run & !head.and_below());
        Lifted { head, top: run.lowest(), count, from: Place::at(at), cost, space: self.space }
    }

    /// What it is worth that `run` comes to the top of its column.
    #[inline(always)]
    fn showing(&self, run: CardSet) -> i32 {
        let (top, weights) = (run.lowest(), self.weights);
        select(top.intersects(self.next_up), weights.shows_next_up, 0)
            + select(top.intersects(self.cell_holders), weights.shows_cell_holder, 0)
            + select(top.intersects(self.run_holders), weights.shows_run_holder, 0)
    }
}
