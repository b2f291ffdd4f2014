//! How far a state seems from a win. A lower cost is better.

use super::{
    layers::{LayerId, Layers, MOST_LAYERS},
    legal_steps::Space,
    piles::WIDTH,
    state::State,
    weights::Weights,
};
use crate::solver::card_set::CardSet;

const RANKS: i32 = 13;

/// What a layer costs, and what it adds to the cost of a run on it.
#[derive(Clone, Copy, Default)]
struct LayerCost {
    fixed: i32,
    per_card: i32,
    per_rank: i32,
    lowest_rank: i32,
}

/// Gives the costs of the states of one search.
pub struct Evaluator<'a> {
    pub weights: &'a Weights,
    pub layers: &'a Layers,
    costs: [LayerCost; MOST_LAYERS],
}

impl<'a> Evaluator<'a> {
    pub fn new(layers: &'a Layers, weights: &'a Weights) -> Self {
        Self::with_noise(layers, weights, || 0)
    }

    /// An evaluator that adds `noise` to the cost of not yet having dug down to each layer.
    pub fn with_noise(
        layers: &'a Layers,
        weights: &'a Weights,
        mut noise: impl FnMut() -> i32,
    ) -> Self {
        let mut evaluator = Self { weights, layers, costs: [LayerCost::default(); MOST_LAYERS] };
        evaluator.costs[0] =
            LayerCost { fixed: 0, per_card: 0, per_rank: weights.bottom_rank, lowest_rank: RANKS };
        for (index, layer) in layers.all().iter().enumerate().skip(1) {
            let lowest_rank = layer.cards.lowest_rank() as i32;
            let lowness = RANKS - lowest_rank;
            evaluator.costs[index] = LayerCost {
                fixed: evaluator.column(layer.run, layer.under)
                    + weights.run
                    + weights.run_over_low * lowness / 4
                    + noise(),
                per_card: weights.card_on_layer
                    + (weights.card_over_low * lowness
                        + weights.card_over_many * i32::from(layer.len))
                        / 4,
                per_rank: weights.run_rank,
                lowest_rank,
            };
        }
        evaluator
    }

    #[inline]
    pub fn evaluate(&self, state: &State) -> i32 {
        let weights = self.weights;
        let space = state.space();
        let mut total = self.space(space);
        let mut lens = [0; WIDTH];
        for (at, len) in lens.iter_mut().enumerate() {
            let (run, under) = (state.runs[at], state.under[at]);
            *len = i32::from(self.layers[under].len) + run.run_len() as i32;
            total += self.column(run, under);
        }
        total += state.cells.iter().map(|card| self.cell(card)).sum::<i32>();

        let next = state.up.next_up();
        let lowest_rank = next.lowest_rank();
        let mut count_cover = |card: CardSet, weight: i32| {
            let origin = self.layers.origin(card);
            let at = usize::from(origin.column) % WIDTH;
            let weight = weight * i32::from(self.layers[state.under[at]].cards.intersects(card));
            total += weight * (lens[at] - 1 - i32::from(origin.height));
        };
        let mut leads = 0;
        for card in next.iter() {
            let lead = (card.lowest_rank() - lowest_rank).min(weights.cover_next.len() - 1);
            leads += weights.lead[lead];
            count_cover(card, weights.cover_next[lead]);
            count_cover(card.successors(), weights.cover_second[lead]);
        }
        total + leads
    }

    /// The cost of a column that has `run` on the layer `under`.
    #[inline(always)]
    fn column(&self, run: CardSet, under: LayerId) -> i32 {
        let (weights, cost) = (self.weights, &self.costs[under.index()]);
        let (top, len) = (run.lowest_rank() as i32, run.run_len() as i32);
        let end = top + len;
        let over_lower = (end - top.max(cost.lowest_rank + 1)).max(0);
        let must_move = run.intersects(self.layers[under].waiting);
        cost.fixed
            + len * (weights.card + cost.per_card)
            + (RANKS - end).max(0) * cost.per_rank / 4
            + over_lower * weights.card_over_lower
            + i32::from(over_lower > 0) * weights.run_over_lower
            + i32::from(must_move) * weights.run_over_own_suit
    }

    /// The cost of this one card in a cell, beyond that of the space that it takes.
    #[inline(always)]
    fn cell(&self, card: CardSet) -> i32 {
        self.weights.cell_rank * card.lowest_rank() as i32 / 4
    }

    #[inline(always)]
    fn space(&self, space: Space) -> i32 {
        self.weights.space[space.columns.min(3)][space.cells.min(4)]
    }
}
