//! Which macro moves are worth trying.

use super::{
    card_order::CardOrder,
    state::{MacroMove, State},
    tableau::Tableau,
};
use crate::solver::card_set::CardSet;

impl State {
    /// The moves of cards in `among` that may be possible. Some turn out to have no place.
    pub fn macro_moves(
        &self,
        order: &CardOrder,
        among: CardSet,
    ) -> impl Iterator<Item = MacroMove> {
        let Tableau { bases, loose, reserve, vacancies } = self.tableau;
        let up = self.foundations.union();
        let stuck = loose & !up;
        let with_room = (bases | loose | reserve).pairs_with_room(stuck);
        let kings = if stuck.count_kings() < vacancies { CardSet::KINGS } else { CardSet::EMPTY };
        let possible = among & (up.next_up() | with_room.fitting_on_pairs() | kings);
        let picks = self.talon.picks_at(order.places_of(self.stock & possible));
        let stock = picks.iter().map(|pick| MacroMove { card: order.card_at(pick.places()), pick });
        (bases & possible).iter().map(MacroMove::of_base).chain(stock)
    }

    /// The cards of which one is moved next in some win, if there is any win.
    pub fn candidates(&self, order: &CardOrder) -> CardSet {
        if self.talon.is_open(order.draw) {
            if self.relaxed { CardSet::DECK } else { self.tableau.bases | self.stock_in_demand() }
        } else if self.talon.keeps_its_order(order.draw) {
            // Nothing is gained by drawing past a card that can go up at no cost.
            let safe = self.talon.picks_at(order.places_of(self.safe_cards(self.stock).collect()));
            let past_safe = self.talon.reach & !safe.lowest().and_below();
            !order.cards_at(past_safe.places())
        } else {
            CardSet::DECK
        }
    }

    /// Where any stock card can be had at any time, it can wait until a card of the tableau is
    /// about to lie on it or follow it up, perhaps by way of other stock cards.
    fn stock_in_demand(&self) -> CardSet {
        let Tableau { bases, loose, .. } = self.tableau;
        let (face_up, up) = (bases | loose, self.foundations.union());
        let takes_a_twins_run = (face_up & (up | up.next_up())).twins() & loose.holders();
        let to_lie_on = (bases | up).holders() | takes_a_twins_run;
        self.stock_chain(to_lie_on, CardSet::holders)
            | self.stock_chain(face_up.predecessors(), CardSet::predecessors) & up.next_up()
    }

    /// The stock cards among `cards`, and those that `link` leads to from them, again and again.
    fn stock_chain(&self, mut cards: CardSet, link: impl Fn(CardSet) -> CardSet) -> CardSet {
        let mut all = CardSet::EMPTY;
        while cards.intersects(self.stock) {
            all |= cards & self.stock;
            cards = link(cards & self.stock);
        }
        all
    }
}
