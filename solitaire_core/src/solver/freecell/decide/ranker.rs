//! How promising the steps of a state are, judged without making them.

use std::hint::select_unpredictable as select;

use super::{
    lifted::Lifted,
    survey::{Survey, bottom_cost},
};
use crate::solver::{
    card_set::CardSet,
    freecell::{
        layers::LayerId,
        legal_steps::Space,
        step::{FreeCellStep, Place},
    },
};

impl Survey<'_> {
    /// Gives `push` each step that leaves the runs whole or goes to a foundation, with its cost.
    /// The card `just_moved` goes only to a foundation.
    #[inline(always)]
    pub fn rank_steps(&self, just_moved: CardSet, mut push: impl FnMut(i32, FreeCellStep)) {
        let (cells, heads) = (self.state.cells & !just_moved, self.heads & !just_moved);
        for card in (cells & self.placeable).iter() {
            self.onto_cards(self.lift_from_cell(card), &mut push);
        }
        for head in (heads & self.placeable).iter() {
            self.onto_cards(self.lift_run(self.column_of(head)), &mut push);
        }
        for head in (heads & self.short_heads).iter() {
            self.to_cells(self.lift_run(self.column_of(head)), &mut push);
        }
        if let Some(empty) = self.empty_column() {
            for card in cells.iter() {
                self.to_empty(self.lift_from_cell(card), empty, &mut push);
            }
            for at in heads.iter().map(|head| self.column_of(head)) {
                if self.state.under[at] != LayerId::NONE {
                    self.to_empty(self.lift_run(at), empty, &mut push);
                }
            }
        }
        for card in (self.next_up & (self.tops | self.state.cells)).iter() {
            let lifted = match self.places[card.index()].column() {
                Some(at) if self.lens[at] == 1 => self.lift_run(at),
                Some(at) => self.lift_part(at, card, 1),
                None => self.lift_from_cell(card),
            };
            let lead = (card.lowest_rank() - self.next_up.lowest_rank()) as i32;
            let cost = self.weights.to_foundation + lead * self.weights.foundation_lead;
            push(lifted.cost + cost + self.space_cost(lifted.space), lifted.to(Place::FOUNDATION));
        }
    }

    /// The cost at which the steps that split a run are worth ranking.
    #[inline(always)]
    pub fn cost_of_splits(&self) -> i32 {
        let in_runs: CardSet = self.state.runs.into_iter().collect();
        let is_useful = self.next_up.intersects(in_runs ^ self.tops);
        let weights = self.weights;
        let cost = select(is_useful, weights.ranks_useful_splits, weights.ranks_splits);
        self.cost + self.space_cost(self.space) + cost
    }

    /// Gives `push` each step to a column or a cell that splits a run, with its cost.
    #[inline(always)]
    pub fn rank_splits(&self, mut push: impl FnMut(i32, FreeCellStep)) {
        let empty = self.empty_column();
        let in_runs: CardSet = self.state.runs.into_iter().collect();
        let targets = if empty.is_some() { in_runs } else { self.placeable | self.tops };
        for head in (in_runs & !self.heads & targets).iter() {
            let Some(at) = self.state.place_of(head).column() else { continue };
            let count = head.lowest_rank() - self.state.runs[at].lowest_rank() + 1;
            let mut lifted = self.lift_part(at, head, count);
            lifted.cost += self.weights.splits_run;
            self.onto_cards(lifted, &mut push);
            if let Some(empty) = empty {
                self.to_empty(lifted, empty, &mut push);
            }
            if count == 1 && self.space.cells > 0 {
                self.to_cells(lifted, &mut push);
            }
        }
    }

    #[inline(always)]
    fn onto_cards(&self, lifted: Lifted, push: &mut impl FnMut(i32, FreeCellStep)) {
        if lifted.count > self.space.longest_move() {
            return;
        }
        let cost = lifted.cost + self.holding(lifted) + self.space_cost(lifted.space);
        for holder in (lifted.head.holders() & self.tops).iter() {
            let to = self.column_of(holder);
            let covers = select(holder.intersects(self.next_up), self.weights.covers_next_up, 0);
            push(cost + lifted.count as i32 * self.per_card[to] + covers, lifted.to(Place::at(to)));
        }
    }

    #[inline(always)]
    fn to_empty(&self, lifted: Lifted, to: usize, push: &mut impl FnMut(i32, FreeCellStep)) {
        if lifted.count <= self.space.longest_move() / 2 {
            let cost = self.weights.to_empty
                + bottom_cost(lifted.head.lowest_rank(), self.weights)
                + self.holding(lifted)
                + self.wasting(lifted)
                + self.space_cost(Space { columns: lifted.space.columns - 1, ..lifted.space });
            push(lifted.cost + cost, lifted.to(Place::at(to)));
        }
    }

    #[inline(always)]
    fn to_cells(&self, lifted: Lifted, push: &mut impl FnMut(i32, FreeCellStep)) {
        let Lifted { head, top, count, space, .. } = lifted;
        let ranks = count * (head.lowest_rank() + top.lowest_rank()) / 2;
        let cost = self.weights.to_cell
            + ranks as i32 * self.weights.cell_rank
            + self.wasting(lifted)
            + self.space_cost(Space { cells: space.cells - count, ..space });
        push(lifted.cost + cost, lifted.to(Place::CELL));
    }

    #[inline(always)]
    fn holding(&self, lifted: Lifted) -> i32 {
        select(
            lifted.top.intersects(self.cell_holders | self.run_holders),
            self.weights.holds_next,
            0,
        )
    }

    #[inline(always)]
    fn wasting(&self, lifted: Lifted) -> i32 {
        select(lifted.head.intersects(self.placeable), self.weights.wastes_space, 0)
    }
}
