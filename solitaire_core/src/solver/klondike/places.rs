//! Places in the row that the waste and the stock form together, and ways to draw to them.
//!
//! The row runs from the bottom of the waste to the bottom of the stock.

use crate::{rules::DrawMode, solver::bit_set::bit_set};

/// How many places the row has.
pub const ROW: usize = 24;
const WHOLE_ROW: u64 = (1 << ROW) - 1;

bit_set! {
    /// A set of places in the row.
    PlaceSet
}

bit_set! {
    /// A set of picks. A pick is a place, together with whether drawing to it costs a recycle.
    /// Those that cost one are [`ROW`] bits higher.
    PickSet
}

impl PlaceSet {
    /// The first `count` places of the row.
    pub const fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    /// The row up to and including the first `count` of these places.
    pub fn row_through_first(self, count: usize) -> Self {
        self.iter().take(count).last().map_or(Self::EMPTY, Self::and_below)
    }

    /// The picks that reach these places at no cost.
    pub const fn free_picks(self) -> PickSet {
        PickSet(self.0)
    }

    /// The picks that reach these places at the cost of a recycle.
    pub const fn recycling_picks(self) -> PickSet {
        PickSet(self.0 << ROW)
    }

    /// The places that come to the top of the waste as these are drawn in order.
    pub fn drawn_to_top(self, draw: DrawMode) -> Self {
        if draw == DrawMode::One {
            return self;
        }
        let mut tops = self.highest();
        let mut rest = self;
        while !rest.is_empty() {
            let from_third = rest.without_lowest().without_lowest();
            rest = from_third.without_lowest();
            tops |= from_third ^ rest;
        }
        tops
    }
}

impl PickSet {
    /// A pick that is no place. It stands for playing on without another stock card.
    pub const NO_CARD: Self = Self(1 << (2 * ROW));

    /// The set that [`Self::bits`] gave.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The places of these picks, whatever they cost.
    pub const fn places(self) -> PlaceSet {
        PlaceSet((self.0 | self.0 >> ROW) & WHOLE_ROW)
    }

    /// The places of the picks that cost nothing.
    pub const fn free_places(self) -> PlaceSet {
        PlaceSet(self.0 & WHOLE_ROW)
    }

    /// The places of the picks that cost a recycle.
    pub const fn recycling_places(self) -> PlaceSet {
        PlaceSet(self.0 >> ROW & WHOLE_ROW)
    }

    /// Whether this one pick costs a recycle.
    pub const fn costs_recycle(self) -> bool {
        self.0 > WHOLE_ROW
    }
}
