//! Which card lies on which, and what it costs to clear the way for a macro move.
//!
//! A loose card goes up only when it is spare or in the way, since it costs the same later and can
//! hold a card until then. A card that could lie on either twin is put on neither until it matters.

use crate::{
    rules::Position,
    solver::{
        card_set::CardSet,
        klondike::{card_order::CardOrder, piles::COLUMNS, route::KlondikeStep, tableau::Tableau},
    },
};

/// The cards in play, exactly enough to count moves.
#[derive(Clone, Copy)]
pub struct Arrangement {
    pub tableau: Tableau,
    pub up: CardSet,
    /// The cards in the columns whose holder is chosen. Twins are both in it or both not.
    fixed: CardSet,
    /// The fixed cards that lie on the twin of their [`CardSet::aligned_holders`].
    crossed: CardSet,
    /// The moves to a column so far, and one more for each card that must go up a second time.
    pub cost: u16,
}

impl Arrangement {
    /// The arrangement of `position`, whose tableau is `tableau`.
    pub fn of(position: &Position, tableau: Tableau) -> Self {
        let (up, none) = (CardSet::on_foundations(position), CardSet::EMPTY);
        let mut arrangement = Self { tableau, up, fixed: none, crossed: none, cost: 0 };
        for cards in COLUMNS.into_iter().flat_map(|pile| position.movable(pile).windows(2)) {
            arrangement.put(CardSet::single(cards[1]), CardSet::single(cards[0]));
        }
        arrangement
    }

    /// The ways to move a base or a stock card: one up, and two to a column if `worth_placing`.
    pub fn after_moving(
        &self,
        order: &CardOrder,
        card: CardSet,
        worth_placing: bool,
    ) -> [Option<Self>; 3] {
        let sent_up = self.sending_up(card);
        let is_free = sent_up.is_some_and(|after| after.cost == self.cost);
        let [placed, placed_otherwise] = if !worth_placing || is_free && card.is_spare(self.up) {
            [None; 2]
        } else {
            self.placing_with_take_backs(card)
        };
        let mut ways = [sent_up, placed, placed_otherwise];
        for way in ways.iter_mut().flatten() {
            way.tableau = order.after_moving(way.tableau, card);
        }
        ways
    }

    /// The arrangement after a step of any card.
    pub fn after_step(&self, order: &CardOrder, step: KlondikeStep) -> Option<Self> {
        let mut after = match step {
            KlondikeStep::Up(card) => self.sending_up(card),
            KlondikeStep::ToColumn(card) if self.up.intersects(card) => self.taking_back(card),
            KlondikeStep::ToColumn(card) => self.placing(card)[0],
        }?;
        after.tableau = order.after_moving(after.tableau, step.card());
        Some(after)
    }

    /// Sends up the loose cards that are spare.
    pub fn send_spare_cards_up(&mut self) {
        // Whatever lies on a spare card is spare too, and is found first.
        while let Some(card) =
            (self.up.next_up() & self.tableau.loose).iter().find(|card| card.is_spare(self.up))
            && let Some(after) = self.sending_up(card)
        {
            *self = after;
        }
    }

    /// A number that is equal for equal arrangements of the same tableau, and seldom otherwise.
    pub fn hash(&self) -> u64 {
        [self.up, self.fixed, self.crossed].into_iter().fold(0, |hash: u64, cards| {
            (hash ^ cards.bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
        })
    }

    /// The loose cards in the columns.
    fn held(&self) -> CardSet {
        self.tableau.loose & !self.up
    }

    fn face_up(&self) -> CardSet {
        self.held() | self.tableau.bases
    }

    /// The fixed card that lies on `holder`, if any.
    fn card_on(&self, holder: CardSet) -> CardSet {
        let aligned = holder.aligned_fitting();
        self.fixed & (aligned & !self.crossed | aligned.twins() & self.crossed)
    }

    fn put(&mut self, card: CardSet, holder: CardSet) {
        self.fixed |= card;
        self.crossed &= !card;
        if card.aligned_holders() != holder {
            self.crossed |= card;
        }
    }

    /// Sends `card` up, after the rest of its suit below it.
    fn sending_up(&self, card: CardSet) -> Option<Self> {
        let lower = card.lower_in_suit() & !self.up;
        if !lower.is_subset_of(self.tableau.loose) {
            return None;
        }
        let mut after = *self;
        for card in (lower | card).iter() {
            if after.face_up().intersects(card) && after.held().holders().intersects(card) {
                after = after.uncovering(card)?;
            }
            after.up |= card;
            after.fixed &= !card;
            after.crossed &= !card;
        }
        Some(after)
    }

    /// Clears the face-up card `holder`, in the cheapest way.
    fn uncovering(mut self, holder: CardSet) -> Option<Self> {
        let cards = self.held() & holder.pairs().fitting_on_pairs();
        if !cards.intersects(self.fixed) {
            if cards != cards.lowest() {
                let ways = cards.iter().filter_map(|card| self.sending_up(card));
                self = ways.min_by_key(|way| way.cost)?;
            }
            self.put(cards & !self.up, holder.twins());
            return Some(self);
        }
        let card = self.card_on(holder);
        if card.is_empty() {
            return Some(self);
        }
        let sent_up = self.sending_up(card);
        if sent_up.is_some_and(|after| after.cost <= self.cost + 1) {
            return sent_up;
        }
        self.shifting(card, holder.twins()).or(sent_up)
    }

    /// Moves `card`, with its run, to `twin`, the twin of its holder.
    fn shifting(mut self, card: CardSet, twin: CardSet) -> Option<Self> {
        if !self.face_up().intersects(twin) {
            return None;
        }
        if self.held().intersects(card.twins()) {
            self = self.sending_up(card.twins())?;
        }
        self.put(card, twin);
        self.cost += 1;
        Some(self)
    }

    /// Like [`Self::placing`], but if there is no holder, one comes back from its foundation.
    fn placing_with_take_backs(&self, card: CardSet) -> [Option<Self>; 2] {
        let mut ways = self.placing(card);
        if ways.iter().all(Option::is_none) {
            let tops = card.holders() & self.up & !self.up.predecessors();
            for (way, holder) in ways.iter_mut().zip(tops.iter()) {
                *way = self.taking_back(holder).and_then(|after| after.placing(card)[0]);
            }
        }
        ways
    }

    fn taking_back(&self, card: CardSet) -> Option<Self> {
        let mut after = self.placing_with_take_backs(card).into_iter().flatten().next()?;
        after.up ^= card;
        after.cost += 1;
        Some(after)
    }

    /// The ways to move `card` to a column: to a free place, and to that of a card that goes up.
    fn placing(&self, card: CardSet) -> [Option<Self>; 2] {
        let is_king = card.intersects(CardSet::KINGS);
        let rivals = self.held() & if is_king { CardSet::KINGS } else { card.twins() };
        let holders = self.face_up() & card.holders();
        let has_room = match is_king {
            true => rivals.count_kings() < self.tableau.vacancies,
            false if holders.is_empty() => return [None; 2],
            false => rivals.is_empty() || holders != holders.lowest(),
        };
        let replacing = || {
            let after = rivals.iter().find_map(|rival| self.sending_up(rival))?;
            Some(after.with_placed(card, holders))
        };
        if has_room {
            let has_choice = rivals.intersects(self.fixed);
            [Some(self.with_placed(card, holders)), has_choice.then(replacing).flatten()]
        } else {
            [replacing(), None]
        }
    }

    /// Puts `card` on one of `holders`, which have room. A king has none.
    fn with_placed(mut self, card: CardSet, holders: CardSet) -> Self {
        let free: CardSet =
            holders.iter().filter(|&holder| self.card_on(holder).is_empty()).collect();
        if !free.is_empty() && free == free.lowest() {
            self.put(card, free);
        }
        self.cost += 1;
        self
    }
}
