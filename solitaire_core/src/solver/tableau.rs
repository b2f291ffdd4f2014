//! The face-up cards as sets, and the foundations that they allow.
//!
//! A run can always cross from one twin to the other while that one is free. So the columns can be
//! built exactly when no pair of twins has more cards to hold than it has cards face up.

use super::cards::{
    Cards, DECK, KINGS, before, each, lowest, one_of_each_pair, pairs, stacked, suit_of, tally,
};

/// The cards in play, without saying which are on the foundations.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tableau {
    /// The first face-up card of each column, other than a king at the very bottom.
    pub bases: Cards,
    /// The cards that are on a foundation, on a face-up card, or kings at the very bottom.
    pub loose: Cards,
    /// Stock cards that a relaxed game may borrow and give back at will. None in the real game.
    pub reserve: Cards,
    /// How many columns have no base, and so have room for a king.
    pub vacancies: u8,
}

/// Foundations of which none is part of another. There are at most four: for each colour, one
/// choice of the suit that stays lower.
#[derive(Clone, Copy, Debug, Default)]
pub struct Peaks {
    found: [Cards; 4],
    len: u8,
}

impl Peaks {
    pub fn as_slice(&self) -> &[Cards] {
        &self.found[..self.len.into()]
    }

    pub fn any(&self) -> bool {
        self.len > 0
    }

    pub fn add(&mut self, up: Cards) {
        if self.as_slice().iter().any(|peak| up & !peak == 0) {
            return;
        }
        let earlier = std::mem::take(self);
        for &peak in earlier.as_slice().iter().filter(|&peak| peak & !up != 0).chain([&up]) {
            self.found[usize::from(self.len)] = peak;
            self.len += 1;
        }
    }
}

/// Who needs a place in the columns and who gives one, unless on a foundation.
#[derive(Clone, Copy)]
pub struct Seating {
    held: Cards,
    holders: Cards,
    reserve: Cards,
    vacancies: u8,
}

impl Tableau {
    /// The cards as they lie.
    pub fn seating(&self) -> Seating {
        let Self { bases, loose, reserve, vacancies } = *self;
        Seating { held: loose, holders: loose | bases, reserve, vacancies }
    }

    /// With a place for `card`, a base or a stock card, to move to.
    pub fn placing(&self, card: Cards) -> Seating {
        Seating { held: self.loose | card, ..self.seating() }
    }

    /// With nothing on `card`, so that it can go up.
    pub fn baring(&self, card: Cards) -> Seating {
        Seating { holders: (self.loose | self.bases) & !card, ..self.seating() }
    }

    /// The foundations if the columns needed no card.
    pub fn ceiling(&self) -> Cards {
        stacked(self.loose | self.reserve)
    }
}

impl Seating {
    /// Whether the columns can be built with `up` on the foundations.
    pub fn allows(&self, up: Cards) -> bool {
        self.shortage(up) == Some(0)
    }

    /// The highest foundations within `up` that the columns allow.
    pub fn peaks(&self, up: Cards) -> Peaks {
        let mut peaks = Peaks::default();
        self.settle(up, 0, &mut peaks);
        peaks
    }

    /// Takes cards back until none is short. Of two twins, the one in `low_suits` comes back.
    fn settle(&self, mut up: Cards, mut low_suits: Cards, peaks: &mut Peaks) {
        let without = |up: Cards, card: Cards| up & (!suit_of(card) | before(card));
        while let Some(short) = self.shortage(up) {
            if short == 0 {
                return peaks.add(up);
            }
            if short & !pairs(up) != 0 {
                return;
            }
            let mut back = pairs(lowest(short)) & up;
            if back & low_suits != 0 {
                back &= low_suits;
            } else if back != lowest(back) {
                let first = lowest(back);
                self.settle(without(up, first), low_suits | suit_of(first), peaks);
                back ^= first;
                low_suits |= suit_of(back);
            }
            up = without(up, back);
        }
    }

    /// Adds to `loans` each smallest set of reserve cards that allows foundations within `up`
    /// that include `needed`.
    pub fn loans(&self, up: Cards, needed: Cards, taken: Cards, loans: &mut Vec<Cards>, from: usize) {
        if needed & !up != 0 || loans[from..].iter().any(|loan| loan & !taken == 0) {
            return;
        }
        let (held, holders) = ((self.held | taken) & !up, (self.holders | taken) & !up);
        let short = pairs(tally(held) << 4 & !tally(holders) & DECK);
        let lent = self.reserve & !taken;
        if (held & KINGS).count_ones() > self.vacancies.into() || short & !pairs(up | lent) != 0 {
            return;
        }
        if short == 0 {
            let mut at = from;
            while at < loans.len() { if taken & !loans[at] == 0 { loans.swap_remove(at); } else { at += 1; } }
            return loans.push(taken);
        }
        let pair = pairs(lowest(short));
        for card in each(pair & up & !lent).chain(each(pair & lent)) {
            self.loans(up & (!suit_of(card) | before(card)), needed, taken | card & lent, loans, from);
        }
    }

    /// The pairs with too few cards in the columns, or `None` if the kings have too few columns.
    fn shortage(&self, up: Cards) -> Option<Cards> {
        let (mut held, mut holders) = (self.held & !up, self.holders & !up);
        loop {
            let short = pairs(tally(held) << 4 & !tally(holders) & DECK);
            let borrowed = one_of_each_pair(short & self.reserve & !(up | holders));
            let unmet = short & !pairs(borrowed);
            if borrowed == 0 || unmet != 0 {
                return ((held & KINGS).count_ones() <= self.vacancies.into()).then_some(unmet);
            }
            held |= borrowed;
            holders |= borrowed;
        }
    }
}
