//! Which plays are worth trying.

use super::{
    cards::{Cards, DECK, KINGS, each, lowest, next_up, pairs, predecessors, tally, twins},
    layout::Layout,
    position::{Play, Position},
    tableau::Tableau,
    talon::{places, through},
};

impl Position {
    /// The plays of cards in `among` that may be possible. Some turn out to have no place.
    pub fn plays(&self, layout: &Layout, among: Cards) -> impl Iterator<Item = Play> {
        let Tableau { bases, loose, reserve, vacancies } = self.tableau;
        let highest = self.peaks.union();
        let stuck = loose & !highest;
        let seats = pairs(tally(bases | loose | reserve) & !(tally(stuck) << 4));
        let kings = if (stuck & KINGS).count_ones() < vacancies.into() { KINGS } else { 0 };
        let hopeful = among & (next_up(highest) | seats >> 4 | kings);
        let picks = each(self.talon.picks_at(layout.places_of(self.stock & hopeful)));
        let stock = picks.map(|pick| Play { card: layout.card_at(places(pick)), pick });
        each(bases & hopeful).map(|card| Play { card, pick: 0 }).chain(stock)
    }

    /// The cards of which one is played next in some win, if there is any win.
    pub fn candidates(&self, layout: &Layout) -> Cards {
        if self.talon.is_open(layout.draw) {
            if self.relaxed { DECK } else { self.tableau.bases | self.stock_in_demand() }
        } else if self.talon.keeps_its_order(layout.draw) {
            // Nothing is gained by drawing past a card that can go up at no cost.
            let safe = self.talon.picks_at(layout.places_of(self.safe_cards(self.stock).sum()));
            !layout.cards_at(places(self.talon.reach & !through(lowest(safe))))
        } else {
            DECK
        }
    }

    /// Where any stock card can be had at any time, it can wait until a card of the tableau is
    /// about to lie on it or follow it up, perhaps by way of other stock cards.
    fn stock_in_demand(&self) -> Cards {
        let Tableau { bases, loose, .. } = self.tableau;
        let (shown, highest) = (bases | loose, self.peaks.union());
        let holders_of = |cards| pairs(cards) << 4;
        let takes_a_twins_run = twins(shown & (highest | next_up(highest))) & holders_of(loose);
        self.chain(holders_of(bases | highest) | takes_a_twins_run, holders_of)
            | self.chain(predecessors(shown), predecessors) & next_up(highest)
    }

    /// The stock cards among `cards`, and those that `link` leads to from them, again and again.
    fn chain(&self, mut cards: Cards, link: impl Fn(Cards) -> Cards) -> Cards {
        let mut all = 0;
        while cards & self.stock != 0 {
            all |= cards & self.stock;
            cards = link(cards & self.stock);
        }
        all
    }
}
