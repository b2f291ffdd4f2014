//! The moves of a state. All empty cells are alike, and so are all empty columns.

use super::{
    layers::LayerId,
    state::{State, WIDTH},
};
use crate::solver::{card_set::CardSet, freecell::piles::CELLS};

/// A column, the cells or the foundations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(u8);

/// A move of one card, with the rest of the run that lies on it. If several cards go to the cells,
/// it stands for a move of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub struct Step {
    card: u8,
    pub count: u8,
    pub from: Place,
    pub to: Place,
}

/// What a state has free.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    pub cells: usize,
    pub columns: usize,
}

impl Place {
    pub const CELL: Self = Self::at(WIDTH);
    pub const FOUNDATION: Self = Self::at(WIDTH + 1);

    pub const fn at(column: usize) -> Self {
        Self(column as u8)
    }

    pub fn column(self) -> Option<usize> {
        Some(usize::from(self.0)).filter(|&at| at < WIDTH)
    }
}

impl Step {
    pub const fn new(card: CardSet, count: usize, from: Place, to: Place) -> Self {
        Self { card: card.index() as u8, count: count as u8, from, to }
    }

    /// The highest of the cards that move.
    pub const fn card(self) -> CardSet {
        CardSet::at(self.card as u32 % 64)
    }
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
    pub fn for_each_step_across(&self, space: Space, mut visit: impl FnMut(Step)) {
        self.for_each_step_onto_card(space, &mut visit);
        if let Some(empty) = self.runs.iter().position(|run| run.is_empty()) {
            self.for_each_step_to_empty_column(space, Place::at(empty), &mut visit);
        }
        if space.cells > 0 {
            for (from, run) in self.runs.iter().enumerate().filter(|(_, run)| !run.is_empty()) {
                visit(Step::new(*run, 1, Place::at(from), Place::CELL));
            }
        }
    }

    /// Every step.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps: Vec<Step> = self.playable().iter().map(|card| self.step_up(card)).collect();
        self.for_each_step_across(self.space(), |step| steps.push(step));
        steps
    }

    #[inline(always)]
    fn for_each_step_onto_card(&self, space: Space, visit: &mut impl FnMut(Step)) {
        let most = space.longest_move();
        let tops = self.tops();
        let movable = self.runs.iter().fold(self.cells, |cards, &run| cards | run);
        for card in (movable & tops.fitting()).iter() {
            let from = self.place_of(card);
            let top = from.column().map_or(card, |from| self.runs[from]);
            let count = card.lowest_rank() - top.lowest_rank() + 1;
            if count <= most {
                for holder in (card.holders() & tops).iter() {
                    visit(Step::new(card, count, from, self.place_of(holder)));
                }
            }
        }
    }

    #[inline(always)]
    fn for_each_step_to_empty_column(&self, space: Space, to: Place, visit: &mut impl FnMut(Step)) {
        let most = space.longest_move() / 2;
        for card in self.cells.iter() {
            visit(Step::new(card, 1, Place::CELL, to));
        }
        for (from, &run) in self.runs.iter().enumerate() {
            // Moving a whole column to an empty one changes nothing.
            let staying =
                if self.under[from] == LayerId::NONE { run.highest() } else { CardSet::EMPTY };
            for (count, card) in (1..=most).zip((run ^ staying).iter()) {
                visit(Step::new(card, count, Place::at(from), to));
            }
        }
    }
}
