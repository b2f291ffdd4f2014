//! What a candidate will have cost by the end: a lower bound, and a guess that ranks candidates.

use serde::{Deserialize, Serialize};

use super::candidate::Candidate;
use crate::solver::{
    card_set::CardSet,
    klondike::{card_order::CardOrder, state::State},
};

/// What one move costs, in the units of the weights.
const MOVE: i32 = 16;
/// More recycles than this are as good as no limit.
const USEFUL_RECYCLES: u8 = 3;

/// What each feature of a candidate is likely to cost, in sixteenths of a move.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct EstimateWeights {
    /// Each card of the stock and the waste.
    talon_card: i32,
    /// Each card of the waste, if the stock can be gone through again.
    waste_card: i32,
    /// Each draw so far if it cannot, as that draw need not be made later.
    draw_of_only_pass: i32,
    /// Each card of the waste that lies over a lower card of its suit.
    waste_card_over_lower: i32,
    /// Each card that can be on a foundation.
    card_that_can_go_up: i32,
    /// A column that no king fills, which was probably emptied by a needless move.
    unused_column: i32,
    /// Each recycle that is left.
    recycle_left: i32,
}

impl EstimateWeights {
    /// Fitted to the length of the wins that narrow beams find, as `klondike-short`.
    pub const FITTED: Self = Self {
        talon_card: 11,
        waste_card: 1,
        draw_of_only_pass: -14,
        waste_card_over_lower: 4,
        card_that_can_go_up: -3,
        unused_column: 18,
        recycle_left: -12,
    };
}

/// Estimates the candidates of one deal.
pub struct Estimator<'a> {
    order: &'a CardOrder,
    weights: EstimateWeights,
    /// The cards that lie over a lower card of their suit, and so must move to a column.
    over_lower: CardSet,
    waste_weight: i32,
}

impl<'a> Estimator<'a> {
    pub fn new(order: &'a CardOrder, start: &State, weights: EstimateWeights) -> Self {
        let is_over_lower =
            |&card: &CardSet| order.all_under(card).intersects(card.lower_in_suit());
        let waste_weight = match start.talon.recycles {
            0 => weights.draw_of_only_pass / order.draw.count() as i32,
            _ => weights.waste_card,
        };
        Self {
            order,
            weights,
            over_lower: CardSet::DECK.iter().filter(is_over_lower).collect(),
            waste_weight,
        }
    }

    /// No win through `candidate` costs less.
    pub fn lower_bound(&self, candidate: &Candidate) -> u32 {
        let undrawn = (candidate.talon.left & !candidate.waste).len();
        self.cost_without_stock(candidate) + undrawn.div_ceil(self.order.draw.count() as u32)
    }

    /// Ranks candidates that have made equally many macro moves. The lowest is the best.
    pub fn estimate(&self, candidate: &Candidate) -> i32 {
        let (tableau, talon) = (&candidate.cards.tableau, &candidate.talon);
        let can_go_up = tableau.foundation_limit();
        let has_unused_column = (tableau.loose & !can_go_up).count_kings() < tableau.vacancies;
        MOVE * self.cost_without_stock(candidate) as i32
            + self.weights.talon_card * talon.left.len() as i32
            + self.waste_weight * candidate.waste.len() as i32
            + self.weights.waste_card_over_lower * self.waste_cards_over_lower(candidate)
            + self.weights.card_that_can_go_up * can_go_up.len() as i32
            + self.weights.unused_column * i32::from(has_unused_column)
            + self.weights.recycle_left * i32::from(talon.recycles.min(USEFUL_RECYCLES))
    }

    /// The cost so far, and the moves that the columns are sure to add.
    fn cost_without_stock(&self, candidate: &Candidate) -> u32 {
        candidate.cost() + (self.over_lower & !candidate.cards.tableau.loose).len()
    }

    /// How many cards of the waste lie over a lower card of their suit.
    fn waste_cards_over_lower(&self, candidate: &Candidate) -> i32 {
        let (mut under, mut count) = (CardSet::EMPTY, 0);
        for card in candidate.waste.iter().map(|place| self.order.card_at(place)) {
            count += i32::from(under.intersects(card.lower_in_suit()));
            under |= card;
        }
        count
    }
}
