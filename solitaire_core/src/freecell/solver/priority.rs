//! How promising the steps of a state are, judged without making them.

use std::hint::select_unpredictable as select;

use super::{
    layers::{LayerId, Layers, MOST_LAYERS},
    state::{State, WIDTH},
    step_weights::StepWeights,
    steps::{Place, Space, Step},
};
use crate::card_set::CardSet;

const KING: i32 = 12;

/// What each layer costs while a run lies on it.
pub struct LayerCosts<'a> {
    layers: &'a Layers,
    weights: &'a StepWeights,
    costs: [i32; MOST_LAYERS],
}

/// Ranks the steps of one state, each by about what the state will cost after it.
pub struct StepRanker<'a> {
    layers: &'a Layers,
    weights: &'a StepWeights,
    state: &'a State,
    /// The state's own cost, without that of its space.
    pub cost: i32,
    /// How many cards lie under the runs.
    pub buried: usize,
    space: Space,
    lens: [u8; WIDTH],
    /// What each card of a column's run costs.
    per_card: [i32; WIDTH],
    /// What a column's whole run costs.
    run_costs: [i32; WIDTH],
    /// The place of each card that is at an end of a run, or in a cell.
    places: [Place; 65],
    tops: CardSet,
    /// The highest card of each run.
    heads: CardSet,
    /// Those of the runs that fit in the free cells.
    short_heads: CardSet,
    next_up: CardSet,
    /// The cards that fit on the top of a column.
    placeable: CardSet,
    /// The cards that one in a cell fits on.
    cell_holders: CardSet,
    /// The cards that a whole run fits on.
    run_holders: CardSet,
}

/// Cards that have been picked up.
#[derive(Clone, Copy)]
struct Lifted {
    head: CardSet,
    top: CardSet,
    count: usize,
    from: Place,
    /// The cost and the space without them.
    cost: i32,
    space: Space,
}

impl<'a> LayerCosts<'a> {
    #[inline(always)]
    pub fn new(layers: &'a Layers, weights: &'a StepWeights) -> Self {
        let mut costs = [0; MOST_LAYERS];
        for (index, layer) in layers.all().iter().enumerate().skip(1) {
            let own = if layer.under == LayerId::NONE {
                bottom_cost(layer.head.lowest_rank(), weights)
            } else {
                layer.run.run_len() as i32 * weights.card_on_layer + weights.run
            };
            costs[index] = costs[layer.under.index()] + own;
        }
        Self { layers, weights, costs }
    }
}

impl<'a> StepRanker<'a> {
    #[inline(always)]
    pub fn new(costs: &'a LayerCosts, state: &'a State) -> Self {
        let LayerCosts { layers, weights, costs } = costs;
        let next_up = state.up.next_up();
        let (mut cost, mut per_card) = (0, [0; WIDTH]);
        for card in next_up.iter() {
            let origin = layers.origin(card);
            let at = usize::from(origin.column) % WIDTH;
            let over = i32::from(layers[state.under[at]].len) - i32::from(origin.height) - 1;
            let lead = card.lowest_rank() - next_up.lowest_rank();
            let weight = i32::from(over >= 0) * weights.cover_next[lead.min(3)];
            per_card[at] += weight;
            cost += weight * over + (card.lowest_rank() as i32 - KING - 1) * weights.card_up;
        }
        let space = state.space();
        let (mut lens, mut run_costs, mut places) = ([0; WIDTH], [0; WIDTH], [Place::CELL; 65]);
        let (mut heads, mut short_heads, mut buried) = (CardSet::EMPTY, CardSet::EMPTY, 0);
        for at in 0..WIDTH {
            let (top, head) = (state.runs[at].index(), usize::from(state.heads[at] % 64));
            let (under, len) = (state.under[at], (head / 4 + 1).wrapping_sub(top / 4));
            let is_on_layer = under != LayerId::NONE;
            lens[at] = len as u8;
            per_card[at] += select(is_on_layer, weights.card_on_layer, 0);
            run_costs[at] = len as i32 * per_card[at] + select(is_on_layer, weights.run, bottom_cost(head / 4, weights));
            cost += costs[under.index()] + run_costs[at];
            buried += usize::from(layers[under].len);
            (places[top], places[head]) = (Place::at(at), Place::at(at));
            heads |= CardSet::at(head as u32);
            short_heads |= select(len <= space.cells, CardSet::at(head as u32), CardSet::EMPTY);
        }
        let (tops, heads) = (state.tops(), heads & CardSet::DECK);
        Self {
            layers,
            weights,
            state,
            cost: cost + state.cells.iter().map(|card| card.lowest_rank() as i32).sum::<i32>() * weights.cell_rank,
            buried,
            space,
            lens,
            per_card,
            run_costs,
            places,
            tops,
            heads,
            short_heads: short_heads & CardSet::DECK,
            next_up,
            placeable: tops.fitting(),
            cell_holders: state.cells.holders(),
            run_holders: heads.holders(),
        }
    }

    /// Gives `push` each step that leaves the runs whole or goes to a foundation, with its cost.
    /// The card `fixed` goes nowhere else.
    #[inline(always)]
    pub fn rank_steps(&self, fixed: CardSet, mut push: impl FnMut(i32, Step)) {
        let (cells, heads) = (self.state.cells & !fixed, self.heads & !fixed);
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
    pub fn rank_splits(&self, mut push: impl FnMut(i32, Step)) {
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
    fn lift_from_cell(&self, card: CardSet) -> Lifted {
        let cost = self.cost + self.weights.from_cell - card.lowest_rank() as i32 * self.weights.cell_rank;
        let space = Space { cells: self.space.cells + 1, ..self.space };
        Lifted { head: card, top: card, count: 1, from: Place::CELL, cost, space }
    }

    /// Lifts the whole run of the column `at`.
    #[inline(always)]
    fn lift_run(&self, at: usize) -> Lifted {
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
            space: Space { columns: self.space.columns + usize::from(under == LayerId::NONE), ..self.space },
        }
    }

    /// Lifts the `count` cards from `head` on, which are not the whole run of the column `at`.
    #[inline(always)]
    fn lift_part(&self, at: usize, head: CardSet, count: usize) -> Lifted {
        let run = self.state.runs[at];
        let cost = self.cost - count as i32 * self.per_card[at] + self.showing(run & !head.and_below());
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

    #[inline(always)]
    fn onto_cards(&self, lifted: Lifted, push: &mut impl FnMut(i32, Step)) {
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
    fn to_empty(&self, lifted: Lifted, to: usize, push: &mut impl FnMut(i32, Step)) {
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
    fn to_cells(&self, lifted: Lifted, push: &mut impl FnMut(i32, Step)) {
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
        select(lifted.top.intersects(self.cell_holders | self.run_holders), self.weights.holds_next, 0)
    }

    #[inline(always)]
    fn wasting(&self, lifted: Lifted) -> i32 {
        select(lifted.head.intersects(self.placeable), self.weights.wastes_space, 0)
    }

    #[inline(always)]
    fn space_cost(&self, space: Space) -> i32 {
        self.weights.space[space.columns.min(3)][space.cells.min(4)]
    }

    /// The column of this one card, which is at an end of a run.
    #[inline(always)]
    fn column_of(&self, card: CardSet) -> usize {
        self.places[card.index()].column().unwrap_or(0)
    }

    /// An empty column has no top card, which is noted as the card after the last.
    #[inline(always)]
    fn empty_column(&self) -> Option<usize> {
        self.places[CardSet::EMPTY.index()].column()
    }
}

impl Lifted {
    #[inline(always)]
    fn to(self, to: Place) -> Step {
        Step::new(self.head, self.count, self.from, to)
    }
}

/// The cost of a column whose bottom card has this rank. An empty one costs nothing.
#[inline(always)]
fn bottom_cost(rank: usize, weights: &StepWeights) -> i32 {
    (KING - rank as i32).max(0) * weights.bottom_rank
}
