//! A quick proof that the last pass through the stock cannot win.
//!
//! It plays a game in which no move has a drawback: a card that moves takes no room, and can be
//! built on even after it has gone up. Only the cards that were loose at the start take room. The
//! best play is then to make every move, and to draw only when none is left. At each place of the
//! stock, that has moved every card that any real play could have moved.
//!
//! Twins cannot both be placed while they have one holder and neither can go up. Where this play
//! would do that, it is tried once with each of them waiting.

use super::{card_order::CardOrder, places::PlaceSet, state::State, tableau::Tableau};
use crate::solver::card_set::CardSet;

/// How far the play has come.
#[derive(Clone, Copy)]
struct LastPass {
    /// Bases that move are not added to its loose cards, so that they take no room.
    tableau: Tableau,
    waste: PlaceSet,
    stock: PlaceSet,
    up: CardSet,
    /// The cards that are loose, or could be by now.
    moved: CardSet,
    /// The cards that could be face up in a column by now.
    holders: CardSet,
}

impl State {
    /// Whether no recycle is left, and some card can never move.
    #[inline]
    pub fn is_lost_in_last_pass(&self, order: &CardOrder) -> bool {
        self.talon.recycles == 0 && LastPass::of(self).is_lost(order)
    }
}

impl LastPass {
    fn of(state: &State) -> Self {
        let State { tableau, talon, .. } = *state;
        let (waste, up) = (talon.through_nearest_pick(), state.foundations.union());
        Self {
            tableau,
            waste,
            stock: talon.left & !waste,
            up,
            moved: tableau.loose | tableau.reserve,
            holders: tableau.bases | tableau.loose & !up,
        }
    }

    fn is_lost(&self, order: &CardOrder) -> bool {
        !self.moves_every_card(order, self, CardSet::EMPTY)
    }

    /// Plays on to the end. The cards in `waiting` leave a single holder to their twins.
    fn moves_every_card(mut self, order: &CardOrder, start: &Self, waiting: CardSet) -> bool {
        while self.moved != CardSet::DECK {
            let before = self;
            let Self { tableau, up, moved, holders, .. } = before;
            let stuck = tableau.loose & !up;
            let with_room = holders.pairs_with_room(stuck);
            let with_one_holder = (holders ^ holders.twins()).fitting_on_pairs() & !up.pairs();
            let mut can_be_placed = with_room.fitting_on_pairs() & !(waiting & with_one_holder);
            if stuck.count_kings() < tableau.vacancies {
                can_be_placed |= CardSet::KINGS;
            }
            let can_go_up = up.next_up() & (with_room | !holders);
            self.make_moves(order, can_be_placed, can_go_up);

            let placed = self.moved & self.holders & !tableau.loose;
            let rivals = placed & placed.twins() & with_one_holder & !self.up.pairs();
            if !rivals.is_empty() {
                // Play need not start again for a card that was placed only just now.
                let pair = rivals.lowest().pairs();
                let (earlier, just_now) = (pair & moved & holders, pair & !(moved & holders));
                let wins_from =
                    |from: &Self, card| from.moves_every_card(order, start, waiting | card);
                return just_now.iter().any(|card| wins_from(&before, card))
                    || earlier.iter().any(|card| wins_from(start, card));
            }
            let is_unchanged = (self.moved, self.holders, self.up) == (moved, holders, up);
            if is_unchanged && !self.draw_to(order, can_be_placed | can_go_up) {
                return false;
            }
        }
        true
    }

    /// Moves the cards that show and are in one of the two sets.
    fn make_moves(&mut self, order: &CardOrder, can_be_placed: CardSet, can_go_up: CardSet) {
        let can_move = can_be_placed | can_go_up;
        let loose = self.tableau.loose;
        for base in (self.tableau.bases & can_move).iter() {
            self.tableau = order.after_moving(self.tableau, base);
            self.tableau.loose ^= base;
            self.moved |= base;
        }
        while !self.waste.is_empty() && order.card_at(self.waste.highest()).intersects(can_move) {
            self.moved |= order.card_at(self.waste.highest());
            self.waste ^= self.waste.highest();
        }
        let bottom_kings = self.tableau.loose ^ loose;
        self.moved |= bottom_kings;
        self.holders |= self.tableau.bases | bottom_kings | self.moved & can_be_placed;
        self.up |= self.moved & can_go_up;
    }

    /// Draws until one of `cards` is on top of the waste, and says whether that happened.
    fn draw_to(&mut self, order: &CardOrder, cards: CardSet) -> bool {
        let mut tops = self.stock.drawn_to_top(order.draw).iter();
        let Some(top) = tops.find(|&top| order.card_at(top).intersects(cards)) else {
            return false;
        };
        self.waste |= self.stock & top.and_below();
        self.stock &= !top.and_below();
        true
    }
}
