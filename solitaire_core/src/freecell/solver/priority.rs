//! How promising the steps of a state are, judged without making them.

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
    lens: [usize; WIDTH],
    /// What each card of a column's run costs.
    per_card: [i32; WIDTH],
    /// The place of each card that is at an end of a run, or in a cell.
    places: [Place; 64],
    tops: CardSet,
    /// The highest card of each run.
    heads: CardSet,
    next_up: CardSet,
    safe: CardSet,
    /// The cards that fit on the top of a column.
    placeable: CardSet,
    /// The cards that one in a cell fits on.
    cell_holders: CardSet,
    /// The cards that a whole run fits on.
    run_holders: CardSet,
}

impl<'a> LayerCosts<'a> {
    pub fn new(layers: &'a Layers, weights: &'a StepWeights) -> Self {
        let mut costs = [0; MOST_LAYERS];
        for (index, layer) in layers.all().iter().enumerate().skip(1) {
            let own = if layer.under == LayerId::NONE {
                bottom_cost(layer.run.highest(), weights)
            } else {
                layer.run.run_len() as i32 * weights.card_on_layer
            };
            costs[index] = costs[layer.under.index()] + own + weights.run;
        }
        Self { layers, weights, costs }
    }
}

impl<'a> StepRanker<'a> {
    #[inline(always)]
    pub fn new(costs: &'a LayerCosts, state: &'a State) -> Self {
        let LayerCosts { layers, weights, costs } = costs;
        let next_up = state.up.next_up();
        let (mut cost, mut per_card, mut safe) = (0, [0; WIDTH], CardSet::EMPTY);
        for card in next_up.iter() {
            let origin = layers.origin(card);
            let at = usize::from(origin.column) % WIDTH;
            let over = i32::from(layers[state.under[at]].len) - i32::from(origin.height) - 1;
            let lead = card.lowest_rank() - next_up.lowest_rank();
            let weight = i32::from(over >= 0) * weights.cover_next[lead.min(3)];
            per_card[at] += weight;
            cost += weight * over + card.lowest_rank() as i32 * weights.card_up / 4;
            safe |= if lead < 2 { card } else { CardSet::EMPTY };
        }
        let (mut lens, mut places, mut buried) = ([0; WIDTH], [Place::CELL; 64], 0);
        let (mut tops, mut heads) = (CardSet::EMPTY, CardSet::EMPTY);
        for at in 0..WIDTH {
            let (run, under) = (state.runs[at], state.under[at]);
            let (top, head, is_on_layer) = (run.lowest(), run.highest(), under != LayerId::NONE);
            lens[at] = run.run_len();
            per_card[at] += i32::from(is_on_layer) * weights.card_on_layer;
            cost += costs[under.index()] + lens[at] as i32 * per_card[at];
            cost += i32::from(!is_on_layer) * bottom_cost(head, weights);
            buried += usize::from(layers[under].len);
            places[top.index().min(63)] = Place::at(at);
            places[head.index().min(63)] = Place::at(at);
            tops |= top;
            heads |= head;
        }
        Self {
            layers,
            weights,
            state,
            cost: cost + cell_cost(state.cells, weights),
            buried,
            space: state.space(),
            lens,
            per_card,
            places,
            tops,
            heads,
            next_up,
            safe,
            placeable: tops.fitting(),
            cell_holders: state.cells.holders(),
            run_holders: heads.holders(),
        }
    }

    /// Gives `push` each step that leaves the runs whole or goes to a foundation, with its cost.
    /// The card `fixed` goes nowhere else.
    #[inline(always)]
    pub fn rank_steps(&self, fixed: CardSet, mut push: impl FnMut(i32, Step)) {
        let Self { state, weights, space, .. } = *self;
        let empty = state.runs.iter().position(|run| run.is_empty());
        for card in (state.cells & !fixed).iter() {
            let cost = self.cost + weights.from_cell - cell_cost(card, weights);
            let space = Space { cells: space.cells + 1, ..space };
            self.rank_targets(card, Place::CELL, cost, space, empty, &mut push);
        }
        for head in (self.heads & !fixed).iter() {
            let from = self.places[head.index() % 64];
            let Some(at) = from.column() else { continue };
            let (run, len) = (state.runs[at], self.lens[at]);
            let (cost, space_after) = self.leaving(at);
            let empty = empty.filter(|_| state.under[at] != LayerId::NONE);
            self.rank_targets(run, from, cost, space_after, empty, &mut push);
            if len <= space.cells {
                push(
                    cost + self.to_cells(run, len, space_after),
                    Step::new(head, len, from, Place::CELL),
                );
            }
        }
        for card in (self.next_up & (self.tops | state.cells)).iter() {
            let from = self.places[card.index() % 64];
            let (cost, space) = match from.column() {
                Some(at) if self.lens[at] == 1 => self.leaving(at),
                Some(at) => (self.splitting(at, card, 1), space),
                None => (
                    self.cost - cell_cost(card, weights),
                    Space { cells: space.cells + 1, ..space },
                ),
            };
            let lead = (card.lowest_rank() - self.next_up.lowest_rank()) as i32;
            let cost = cost + weights.to_foundation + lead * weights.foundation_lead;
            push(cost + self.space_cost(space), Step::new(card, 1, from, Place::FOUNDATION));
        }
    }

    /// The cost at which the steps that split a run are worth ranking.
    #[inline(always)]
    pub fn cost_of_splits(&self) -> i32 {
        let in_runs: CardSet = self.state.runs.into_iter().collect();
        let is_useful = self.next_up.intersects(in_runs ^ self.tops);
        let weights = self.weights;
        let cost = if is_useful { weights.ranks_useful_splits } else { weights.ranks_splits };
        self.cost + self.space_cost(self.space) + cost
    }

    /// Gives `push` each step to a column or a cell that splits a run, with its cost.
    pub fn rank_splits(&self, mut push: impl FnMut(i32, Step)) {
        let empty = self.state.runs.iter().position(|run| run.is_empty());
        for (at, &run) in self.state.runs.iter().enumerate() {
            let from = Place::at(at);
            for (count, card) in (1..self.lens[at]).zip(run.iter()) {
                let cards = run & card.and_below();
                let cost = self.splitting(at, cards, count) + self.weights.splits_run;
                self.rank_targets(cards, from, cost, self.space, empty, &mut push);
                if count == 1 && self.space.cells > 0 {
                    push(
                        cost + self.to_cells(card, 1, self.space),
                        Step::new(card, 1, from, Place::CELL),
                    );
                }
            }
        }
    }

    /// Ranks the steps of `cards` to columns. `cost` and `space` are those once they have left.
    #[inline(always)]
    fn rank_targets(
        &self,
        cards: CardSet,
        from: Place,
        cost: i32,
        space: Space,
        empty: Option<usize>,
        push: &mut impl FnMut(i32, Step),
    ) {
        let (weights, head) = (self.weights, cards.highest());
        let holders = head.holders() & self.tops;
        if holders.is_empty() && empty.is_none() {
            return;
        }
        let (count, most) = (cards.run_len(), self.space.longest_move());
        let holds_next = cards.lowest().intersects(self.cell_holders | self.run_holders);
        let cost = cost + i32::from(holds_next) * weights.holds_next;
        for holder in holders.iter().filter(|_| count <= most) {
            let to = self.places[holder.index() % 64];
            let cost = cost
                + count as i32 * to.column().map_or(0, |at| self.per_card[at])
                + i32::from(holder.intersects(self.next_up)) * weights.covers_next_up;
            push(cost + self.space_cost(space), Step::new(head, count, from, to));
        }
        if let Some(to) = empty.filter(|_| count <= most / 2) {
            let cost = cost
                + weights.to_empty
                + bottom_cost(head, weights)
                + i32::from(!holders.is_empty()) * weights.wastes_space
                + self.space_cost(Space { columns: space.columns - 1, ..space });
            push(cost, Step::new(head, count, from, Place::at(to)));
        }
    }

    /// The cost and the space once the whole run has left the column `at`.
    #[inline(always)]
    fn leaving(&self, at: usize) -> (i32, Space) {
        let (weights, under) = (self.weights, self.state.under[at]);
        let cost = self.cost - self.lens[at] as i32 * self.per_card[at];
        if under == LayerId::NONE {
            let space = Space { columns: self.space.columns + 1, ..self.space };
            return (cost - bottom_cost(self.state.runs[at].highest(), weights), space);
        }
        let layer = &self.layers[under];
        let is_movable = layer.run.highest().intersects(self.placeable);
        let over_lower = layer.cards.lowest_rank() < self.state.runs[at].lowest_rank();
        let shown = self.showing(layer.run) + i32::from(is_movable) * weights.shows_movable_run
            - i32::from(over_lower) * weights.run_over_lower;
        (cost - weights.run + shown, self.space)
    }

    /// The cost once `cards`, which are part of its run, have left the column `at`.
    #[inline(always)]
    fn splitting(&self, at: usize, cards: CardSet, count: usize) -> i32 {
        self.cost - count as i32 * self.per_card[at] + self.showing(self.state.runs[at] ^ cards)
    }

    /// What it is worth that `run` comes to the top of its column.
    #[inline(always)]
    fn showing(&self, run: CardSet) -> i32 {
        let (top, weights) = (run.lowest(), self.weights);
        i32::from(top.intersects(self.next_up)) * weights.shows_next_up
            + i32::from(top.intersects(self.safe)) * weights.shows_safe
            + i32::from(top.intersects(self.cell_holders)) * weights.shows_cell_holder
            + i32::from(top.intersects(self.run_holders)) * weights.shows_run_holder
    }

    /// What it adds to put the `count` cards of `run` in the cells, out of `space`.
    #[inline(always)]
    fn to_cells(&self, run: CardSet, count: usize, space: Space) -> i32 {
        let ranks = count * run.lowest_rank() + count * (count - 1) / 2;
        self.weights.to_cell
            + ranks as i32 * self.weights.cell_rank / 4
            + i32::from(run.intersects(self.placeable)) * self.weights.wastes_space
            + self.space_cost(Space { cells: space.cells - count, ..space })
    }

    #[inline(always)]
    fn space_cost(&self, space: Space) -> i32 {
        self.weights.space[space.columns.min(3)][space.cells.min(4)]
    }
}

/// The cost of a column whose bottom card is `head`. An empty one costs nothing.
#[inline(always)]
fn bottom_cost(head: CardSet, weights: &StepWeights) -> i32 {
    (KING - head.lowest_rank() as i32).max(0) * weights.bottom_rank / 4
}

#[inline(always)]
fn cell_cost(cards: CardSet, weights: &StepWeights) -> i32 {
    cards.iter().map(|card| card.lowest_rank() as i32).sum::<i32>() * weights.cell_rank / 4
}
