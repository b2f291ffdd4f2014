//! What a candidate will have cost by the end: a lower bound, and a guess that ranks candidates.

use super::candidate::Candidate;
use crate::solver::{
    card_set::CardSet,
    klondike::{card_order::CardOrder, state::State},
};

// The weights are in sixteenths of a move, and were fitted to the lengths of narrow beams' lines.
const MOVE: i32 = 16;
const TALON_CARD: i32 = 11;
const WASTE_CARD: i32 = 1;
/// With a single pass, each draw so far is one that need not be made later.
const DRAW_OF_ONLY_PASS: i32 = -14;
const WASTE_CARD_OVER_LOWER: i32 = 4;
const CARD_THAT_CAN_GO_UP: i32 = -3;
/// A column that no king fills was probably emptied by a needless move.
const UNUSED_COLUMN: i32 = 18;
const RECYCLE_LEFT: i32 = -12;
/// More recycles than this are as good as no limit.
const USEFUL_RECYCLES: u8 = 3;

/// Estimates the candidates of one deal.
pub struct Estimator<'a> {
    order: &'a CardOrder,
    /// The cards that lie over a lower card of their suit, and so must move to a column.
    over_lower: CardSet,
    waste_weight: i32,
}

impl<'a> Estimator<'a> {
    pub fn new(order: &'a CardOrder, start: &State) -> Self {
        let is_over_lower =
            |&card: &CardSet| order.all_under(card).intersects(card.lower_in_suit());
        let waste_weight = match start.talon.recycles {
            0 => DRAW_OF_ONLY_PASS / order.draw.count() as i32,
            _ => WASTE_CARD,
        };
        Self {
            order,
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
            + TALON_CARD * talon.left.len() as i32
            + self.waste_weight * candidate.waste.len() as i32
            + WASTE_CARD_OVER_LOWER * self.waste_cards_over_lower(candidate)
            + CARD_THAT_CAN_GO_UP * can_go_up.len() as i32
            + UNUSED_COLUMN * i32::from(has_unused_column)
            + RECYCLE_LEFT * i32::from(talon.recycles.min(USEFUL_RECYCLES))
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
