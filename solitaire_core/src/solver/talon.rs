//! The stock and the waste as one row of cards, of which drawing reaches some.

use super::cards::{each, highest, lowest};
use crate::DrawMode;

/// A set of places in the row, which runs from the bottom of the waste to the bottom of the stock.
pub type Places = u64;

/// How many places there are.
pub const ROW: usize = 24;
pub const WHOLE_ROW: Places = (1 << ROW) - 1;
/// The count of recycles that stands for no limit.
pub const UNLIMITED: u8 = 31;

/// The cards left in the row, and which of them can be played next.
#[derive(Clone, Copy, Debug)]
pub struct Talon {
    pub left: Places,
    /// The places that drawing reaches. Those that cost a recycle are `ROW` bits higher.
    pub reach: u64,
    pub recycles: u8,
}

impl Talon {
    pub fn new(waste: Places, stock: Places, recycles: u8, draw: DrawMode) -> Self {
        let left = waste | stock;
        let this_pass = highest(waste) | shown(stock, draw);
        let next_pass = shown(left, draw) & !this_pass;
        // No card takes more than one recycle to reach.
        if u32::from(recycles) >= left.count_ones() {
            return Self { left, reach: this_pass | next_pass, recycles: UNLIMITED };
        }
        let reach = if recycles > 0 { this_pass | next_pass << ROW } else { this_pass };
        Self { left, reach, recycles }
    }

    /// After drawing to `pick`, one bit of `reach`, and playing that card.
    pub fn after(&self, pick: u64, draw: DrawMode) -> Self {
        let place = places(pick);
        let (waste, stock) = (self.left & (place - 1), self.left & !through(place));
        Self::new(waste, stock, self.recycles - u8::from(pick != place), draw)
    }

    /// The first cards alone, reaching all that they could whatever is played from behind them.
    pub fn front(&self, kept: Places, draw: DrawMode) -> Self {
        let front = Self::new(self.left & kept, 0, self.recycles, draw);
        let reach = self.picks_at(kept);
        let reach = if front.recycles == UNLIMITED { places(reach) } else { reach };
        let reach = front.reach | reach;
        Self { reach: reach & !((reach & WHOLE_ROW) << ROW), ..front }
    }

    /// The picks that reach some of `places`.
    pub fn picks_at(&self, places: Places) -> u64 {
        self.reach & (places | places << ROW)
    }

    /// Whether any card can be had at any time.
    pub fn is_open(&self, draw: DrawMode) -> bool {
        draw == DrawMode::One && self.recycles == UNLIMITED
    }

    /// The places whose cards can be taken now at no cost to any other card.
    pub fn free_to_take(&self, draw: DrawMode) -> Places {
        let this_pass = self.reach & WHOLE_ROW;
        let nearest = lowest(this_pass);
        match (draw, self.recycles) {
            (DrawMode::One, UNLIMITED) => self.left,
            // Taking the second leaves the nearest on top of the waste.
            (DrawMode::One, _) => nearest | lowest(self.left & !through(nearest)) & this_pass,
            (DrawMode::Three, 0) => nearest,
            (DrawMode::Three, UNLIMITED) if self.reach & !shown(self.left, draw) == 0 => {
                highest(self.left)
            }
            (DrawMode::Three, _) => 0,
        }
    }

    /// Whether a card can be taken in passing, with no change to what later draws show.
    pub fn keeps_its_order(&self, draw: DrawMode) -> bool {
        draw == DrawMode::One || self.recycles == 0
    }

    /// How many draws bring `place` to the top when `waste` is drawn already, recycles aside.
    pub fn draws_to(&self, place: Places, waste: Places, draw: DrawMode) -> u32 {
        let draws = |cards: Places| cards.count_ones().div_ceil(draw.count() as u32);
        let (stock, through) = (self.left & !waste, through(place));
        if (highest(waste) | shown(stock, draw)) & place != 0 {
            draws(stock & through)
        } else {
            draws(stock) + draws(self.left & through)
        }
    }
}

/// The places of a set of picks, whichever pass they are in.
pub const fn places(picks: u64) -> Places {
    (picks | picks >> ROW) & WHOLE_ROW
}

/// A place and all before it. With no place, that is the whole row.
pub const fn through(place: Places) -> Places {
    (2 * place).wrapping_sub(1)
}

/// The first `count` places of a set, and the gaps between them.
pub fn first_places(set: Places, count: usize) -> Places {
    each(set).take(count).last().map_or(0, through)
}

/// The cards of `stock` that come to the top as it is drawn.
fn shown(stock: Places, draw: DrawMode) -> Places {
    if draw == DrawMode::One {
        return stock;
    }
    let without_first = |set: Places| set & set.wrapping_sub(1);
    let (mut rest, mut tops) = (stock, highest(stock));
    while rest != 0 {
        let from_third = without_first(without_first(rest));
        rest = without_first(from_third);
        tops |= from_third ^ rest;
    }
    tops
}
