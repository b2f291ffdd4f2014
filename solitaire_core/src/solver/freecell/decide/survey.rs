//! The cost of a state, and what the costs of its steps are made from.
//!
//! This runs for every node, so it avoids branches that the processor cannot predict.

use std::hint::select_unpredictable as select;

use super::weights::StepWeights;
use crate::solver::{
    card_set::CardSet,
    freecell::{
        layers::{LayerId, Layers, MOST_LAYERS},
        legal_steps::Space,
        piles::WIDTH,
        state::State,
        step::Place,
    },
};

const KING: i32 = 12;

/// What each layer costs while a run lies on it.
pub struct LayerCosts<'a> {
    layers: &'a Layers,
    weights: &'a StepWeights,
    costs: [i32; MOST_LAYERS],
}

/// What is worked out once for a state, so that each of its steps is cheap to rank.
pub struct Survey<'a> {
    pub layers: &'a Layers,
    pub weights: &'a StepWeights,
    pub state: &'a State,
    /// The state's own cost, without that of its space.
    pub cost: i32,
    /// How many cards lie under the runs.
    pub buried: usize,
    pub space: Space,
    pub lens: [u8; WIDTH],
    /// What each card of a column's run costs.
    pub per_card: [i32; WIDTH],
    /// What a column's whole run costs.
    pub run_costs: [i32; WIDTH],
    /// The place of each card that is at an end of a run, or in a cell.
    pub places: [Place; 65],
    pub tops: CardSet,
    /// The highest card of each run.
    pub heads: CardSet,
    /// Those of the runs that fit in the free cells.
    pub short_heads: CardSet,
    pub next_up: CardSet,
    /// The cards that fit on the top of a column.
    pub placeable: CardSet,
    /// The cards that one in a cell fits on.
    pub cell_holders: CardSet,
    /// The cards that a whole run fits on.
    pub run_holders: CardSet,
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

impl<'a> Survey<'a> {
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
            run_costs[at] = len as i32 * per_card[at]
                + select(is_on_layer, weights.run, bottom_cost(head / 4, weights));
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
            cost: cost
                + state.cells.iter().map(|card| card.lowest_rank() as i32).sum::<i32>()
                    * weights.cell_rank,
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

    #[inline(always)]
    pub fn space_cost(&self, space: Space) -> i32 {
        self.weights.space[space.columns.min(3)][space.cells.min(4)]
    }

    /// The column of this one card, which is at an end of a run.
    #[inline(always)]
    pub fn column_of(&self, card: CardSet) -> usize {
        self.places[card.index()].column().unwrap_or(0)
    }

    /// An empty column, if there is one. `places` has it at the index of the empty set, its top card.
    #[inline(always)]
    pub fn empty_column(&self) -> Option<usize> {
        self.places[CardSet::EMPTY.index()].column()
    }
}

/// The cost of a column whose bottom card has this rank. An empty one costs nothing.
#[inline(always)]
pub fn bottom_cost(rank: usize, weights: &StepWeights) -> i32 {
    (KING - rank as i32).max(0) * weights.bottom_rank
}
