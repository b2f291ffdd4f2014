//! The moves of a state. All empty cells are alike, and so are all empty columns.

use super::{
    layers::LayerId,
    piles::CELLS,
    state::State,
    step::{FreeCellStep, Place},
};
use crate::solver::card_set::CardSet;

/// What a state has free.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    pub cells: usize,
    pub columns: usize,
}

impl Space {
    /// The most cards that can move onto another. Half as many can move to an empty column.
    pub fn longest_move(self) -> usize {
        (self.cells + 1) << self.columns
    }
}

impl State {
    #[inline]
    pub fn space(&self) -> Space {
        Space {
            cells: CELLS.len().saturating_sub(self.cells.len() as usize),
            columns: self.runs.iter().filter(|run| run.is_empty()).count(),
        }
    }

    /// Gives `visit` each step to a column or a cell.
    #[inline(always)]
    pub fn for_each_step_across(&self, space: Space, mut visit: impl FnMut(FreeCellStep)) {
        self.for_each_step_onto_card(space, &mut visit);
        if let Some(empty) = self.runs.iter().position(|run| run.is_empty()) {
            self.for_each_step_to_empty_column(space, Place::at(empty), &mut visit);
        }
        if space.cells > 0 {
            for (from, run) in self.runs.iter().enumerate().filter(|(_, run)| !run.is_empty()) {
                visit(FreeCellStep::new(*run, 1, Place::at(from), Place::CELL));
            }
        }
    }

    /// Every step.
    pub fn steps(&self) -> Vec<FreeCellStep> {
        let mut steps: Vec<FreeCellStep> =
            self.playable().iter().map(|card| self.step_up(card)).collect();
        self.for_each_step_across(self.space(), |step| steps.push(step));
        steps
    }

    #[inline(always)]
    fn for_each_step_onto_card(&self, space: Space, visit: &mut impl FnMut(FreeCellStep)) {
        let most = space.longest_move();
        let tops = self.tops();
        let movable = self.runs.iter().fold(self.cells, |cards, &run| cards | run);
        for card in (movable & tops.fitting()).iter() {
            let from = self.place_of(card);
            let top = from.column().map_or(card, |from| self.runs[from]);
            let count = card.lowest_rank() - top.lowest_rank() + 1;
            if count <= most {
                for holder in (card.holders() & tops).iter() {
                    visit(FreeCellStep::new(card, count, from, self.place_of(holder)));
                }
            }
        }
    }

    #[inline(always)]
    fn for_each_step_to_empty_column(
        &self,
        space: Space,
        to: Place,
        visit: &mut impl FnMut(FreeCellStep),
    ) {
        let most = space.longest_move() / 2;
        for card in self.cells.iter() {
            visit(FreeCellStep::new(card, 1, Place::CELL, to));
        }
        for (from, &run) in self.runs.iter().enumerate() {
            // Moving a whole column to an empty one changes nothing.
            let staying =
                if self.under[from] == LayerId::NONE { run.highest() } else { CardSet::EMPTY };
            for (count, card) in (1..=most).zip((run ^ staying).iter()) {
                visit(FreeCellStep::new(card, count, Place::at(from), to));
            }
        }
    }
}
