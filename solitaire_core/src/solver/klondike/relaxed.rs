//! Relaxed games: easier versions of a position, which are quick to search. If one of them is lost,
//! so is the real game.
//!
//! The waste and the stock form one row of cards. A relaxed game keeps the start of that row in its
//! real order, and turns the rest into a *reserve*, whose cards can be had at any time. A reserve
//! card counts as being on its foundation whenever that helps, and is placed in a column only when
//! a move needs it there.

use super::{
    card_order::CardOrder,
    foundations::MaxFoundations,
    places::{PlaceSet, ROW},
    state::{MacroMove, State},
    tableau::ColumnSpace,
};
use crate::solver::card_set::CardSet;

/// How many more cards each harder game keeps in order.
const CARDS_PER_HARDER_GAME: usize = 3;

/// How far a game is relaxed. A search starts with the easiest, and makes it harder while it wins.
pub struct Relaxation {
    /// How many cards at the start of the row keep their real order.
    cards_in_order: usize,
}

impl Relaxation {
    /// The easiest relaxation that is worth trying for `state`.
    pub fn new(state: &State) -> Self {
        // In the last pass most games are lost by a card buried in the waste, so that stays in order.
        let talon = state.talon;
        Self::keeping(if talon.recycles == 0 {
            talon.through_nearest_pick().len() as usize
        } else {
            0
        })
    }

    /// The relaxation that keeps this many cards in order.
    pub fn keeping(cards_in_order: usize) -> Self {
        Self { cards_in_order }
    }

    /// The relaxed version of `state`, unless no card would join the reserve.
    pub fn apply(&self, order: &CardOrder, state: &State) -> Option<State> {
        let in_order = state.talon.left.row_through_first(self.cards_in_order);
        (!state.talon.left.is_subset_of(in_order))
            .then(|| state.with_reserve_after(order, in_order))
    }

    /// Keeps more cards in order, which is nearer to the real game.
    pub fn make_harder(&mut self, order: &CardOrder, state: &State) {
        // If any stock card can be had at any time, a harder game is as slow as the real one.
        self.cards_in_order +=
            if state.talon.is_open(order.draw) { ROW } else { CARDS_PER_HARDER_GAME };
    }
}

impl State {
    /// The state in which all of the row after the places `in_order` has joined the reserve.
    fn with_reserve_after(mut self, order: &CardOrder, in_order: PlaceSet) -> Self {
        let joining = self.talon.left & !in_order;
        self.reserved |= joining;
        self.tableau.reserve |= order.cards_at(joining);
        self.stock &= !self.tableau.reserve;
        self.talon = self.talon.truncated(in_order, order.draw);
        self.relaxed = true;
        self.with_reserve_cards_placed(order, CardSet::EMPTY)
    }

    /// The state once `cards` have moved from the reserve to the columns.
    pub fn with_reserve_cards_placed(mut self, order: &CardOrder, cards: CardSet) -> Self {
        self.tableau.reserve ^= cards;
        self.tableau.loose |= cards;
        self.reserved ^= order.places_of(cards);
        self.foundations = MaxFoundations::only(self.tableau.foundation_limit());
        self
    }

    /// Appends to `sets` each smallest set of reserve cards that, placed in the columns, lets the card
    /// of `mv` go up or move to a column.
    pub fn list_reserve_needs(&self, order: &CardOrder, mv: MacroMove, sets: &mut Vec<CardSet>) {
        let mut needs = ReserveNeeds { reserve: self.tableau.reserve, first: sets.len(), sets };
        let (up, none) = (self.foundations.union(), CardSet::EMPTY);
        needs.find(&self.tableau.space_uncovering(mv.card), mv.card.lower_in_suit(), up, none);
        if self.is_worth_placing(order, mv) {
            needs.find(&self.tableau.space_placing(mv.card), none, up, none);
        }
    }
}

/// The smallest sets of reserve cards that one move needs in the columns.
struct ReserveNeeds<'a> {
    reserve: CardSet,
    sets: &'a mut Vec<CardSet>,
    /// Where this move's sets start in `sets`.
    first: usize,
}

impl ReserveNeeds<'_> {
    /// Adds to the reserve cards `placed`, and takes cards back from the foundations `up`, until
    /// every card of `space` has one to lie on. The cards `must_be_up` are never taken back.
    fn find(&mut self, space: &ColumnSpace, must_be_up: CardSet, up: CardSet, placed: CardSet) {
        let is_enough_already = |smaller: &CardSet| smaller.is_subset_of(placed);
        if !must_be_up.is_subset_of(up) || self.sets[self.first..].iter().any(is_enough_already) {
            return;
        }
        let in_reserve = self.reserve & !placed;
        match space.with(placed).missing_holders(up) {
            Some(CardSet::EMPTY) => {
                self.sets
                    .extract_if(self.first.., |larger| placed.is_subset_of(*larger))
                    .for_each(drop);
                self.sets.push(placed);
            }
            Some(missing) if missing.is_subset_of((up | in_reserve).pairs()) => {
                // Either twin will do, from its foundation or from the reserve.
                let twins = missing.lowest().pairs();
                for card in (twins & up & !in_reserve).iter().chain((twins & in_reserve).iter()) {
                    self.find(
                        space,
                        must_be_up,
                        up.after_taking_back(card),
                        placed | card & in_reserve,
                    );
                }
            }
            _ => {}
        }
    }
}
