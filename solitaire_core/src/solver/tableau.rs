//! The face-up cards as sets, and the foundations that they allow.
//!
//! A run can always cross from one twin to the other while that one is free. So the columns can be
//! built exactly when no pair of twins has more cards to hold than it has cards face up.

use super::{
    cards::{Cards, DECK, KINGS, lowest, pairs, stacked, tally, without},
    peaks::Peaks,
};

/// The cards in play, without saying which are on the foundations.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tableau {
    /// The first face-up card of each column, other than a king at the very bottom.
    pub bases: Cards,
    /// The cards that are on a foundation, on a face-up card, or kings at the very bottom.
    pub loose: Cards,
    /// Stock cards that a relaxed game may use in any order. None in the real game.
    pub reserve: Cards,
    /// How many columns have no base, and so have room for a king.
    pub vacancies: u8,
}

/// Who needs a place in the columns and who gives one, unless on a foundation.
#[derive(Clone, Copy)]
pub struct Seating {
    held: Cards,
    holders: Cards,
    vacancies: u8,
}

impl Tableau {
    /// The cards as they lie.
    pub fn seating(&self) -> Seating {
        Seating { held: self.loose, holders: self.loose | self.bases, vacancies: self.vacancies }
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
    /// With `cards` loose as well.
    pub fn with(&self, cards: Cards) -> Self {
        Self { held: self.held | cards, holders: self.holders | cards, ..*self }
    }

    /// Whether the columns can be built with `up` on the foundations.
    pub fn allows(&self, up: Cards) -> bool {
        self.shortage(up) == Some(0)
    }

    /// The highest foundations within `up` that the columns allow.
    pub fn peaks(&self, up: Cards) -> Peaks {
        let mut peaks = Peaks::default();
        self.settle(up, &mut peaks);
        peaks
    }

    /// Takes cards back, lowest first, until no pair is short.
    fn settle(&self, mut up: Cards, peaks: &mut Peaks) {
        while let Some(short) = self.shortage(up) {
            if short == 0 {
                return peaks.add(up);
            }
            if short & !pairs(up) != 0 {
                return;
            }
            let mut back = pairs(lowest(short)) & up;
            if back != lowest(back) {
                self.settle(without(up, lowest(back)), peaks);
                back ^= lowest(back);
            }
            up = without(up, back);
        }
    }

    /// The pairs with too few cards in the columns, or `None` if the kings have too few columns.
    pub fn shortage(&self, up: Cards) -> Option<Cards> {
        let (held, holders) = (self.held & !up, self.holders & !up);
        // A table of bit counts, as the baseline x86-64 has no instruction for them.
        let kings = (0x4332_3221_3221_2110_u64 >> ((held & KINGS) >> 46) & 7) as u8;
        (kings <= self.vacancies).then(|| pairs(tally(held) << 4 & !tally(holders) & DECK))
    }
}
