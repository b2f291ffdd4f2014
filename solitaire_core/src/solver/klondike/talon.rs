//! The stock and the waste as one row of cards, of which drawing reaches some.

use super::places::{PickSet, PlaceSet};
use crate::rules::DrawMode;

/// The count of recycles that stands for no limit.
pub const UNLIMITED: u8 = 31;

/// The cards left in the row, and which of them can be played next.
#[derive(Clone, Copy, Debug)]
pub struct Talon {
    /// The places that still have a card.
    pub left: PlaceSet,
    /// The picks that drawing can bring to the top of the waste.
    pub reach: PickSet,
    /// How many recycles are left.
    pub recycles: u8,
}

impl Talon {
    pub fn new(waste: PlaceSet, stock: PlaceSet, recycles: u8, draw: DrawMode) -> Self {
        let left = waste | stock;
        let this_pass = waste.highest() | stock.drawn_to_top(draw);
        let next_pass = left.drawn_to_top(draw) & !this_pass;
        // No card takes more than one recycle to reach, so this many are as good as no limit.
        if u32::from(recycles) >= left.len() {
            return Self { left, reach: (this_pass | next_pass).free_picks(), recycles: UNLIMITED };
        }
        let mut reach = this_pass.free_picks();
        if recycles > 0 {
            reach |= next_pass.recycling_picks();
        }
        Self { left, reach, recycles }
    }

    /// The talon after drawing to `pick` and playing that card.
    pub fn after(&self, pick: PickSet, draw: DrawMode) -> Self {
        let place = pick.places();
        let waste = self.left & place.below();
        let stock = self.left & !place.and_below();
        Self::new(waste, stock, self.recycles - u8::from(pick.costs_recycle()), draw)
    }

    /// A talon of only the `kept` places at the start of the row. It reaches all that they could,
    /// whichever cards are played from behind them.
    pub fn truncated(&self, kept: PlaceSet, draw: DrawMode) -> Self {
        let truncated = Self::new(self.left & kept, PlaceSet::EMPTY, self.recycles, draw);
        let mut reach = self.picks_at(kept);
        if truncated.recycles == UNLIMITED {
            reach = reach.places().free_picks();
        }
        reach |= truncated.reach;
        // A place that costs nothing is not worth a recycle.
        Self { reach: reach & !reach.free_places().recycling_picks(), ..truncated }
    }

    /// The picks that reach some of `places`.
    pub fn picks_at(&self, places: PlaceSet) -> PickSet {
        self.reach & (places.free_picks() | places.recycling_picks())
    }

    /// The cards left, up to and including the nearest that can be played. In the last pass, they
    /// are as good as drawn.
    pub fn through_nearest_pick(&self) -> PlaceSet {
        self.left & self.reach.lowest().and_below().free_places()
    }

    /// Whether any card can be had at any time.
    pub fn is_open(&self, draw: DrawMode) -> bool {
        draw == DrawMode::One && self.recycles == UNLIMITED
    }

    /// The places whose cards can be taken now at no cost to any other card.
    pub fn free_to_take(&self, draw: DrawMode) -> PlaceSet {
        let this_pass = self.reach.free_places();
        let nearest = this_pass.lowest();
        let every_pass = || self.left.drawn_to_top(draw).free_picks();
        match (draw, self.recycles) {
            (DrawMode::One, UNLIMITED) => self.left,
            // Taking the second leaves the nearest on top of the waste.
            (DrawMode::One, _) => nearest | (self.left & !nearest.and_below()).lowest() & this_pass,
            (DrawMode::Three, 0) => nearest,
            (DrawMode::Three, UNLIMITED) if self.reach.is_subset_of(every_pass()) => {
                self.left.highest()
            }
            (DrawMode::Three, _) => PlaceSet::EMPTY,
        }
    }

    /// Whether a card can be taken in passing, with no change to what later draws show.
    pub fn keeps_its_order(&self, draw: DrawMode) -> bool {
        draw == DrawMode::One || self.recycles == 0
    }

    /// How many draws bring `place` to the top when `waste` is drawn already, recycles aside.
    pub fn draws_to(&self, place: PlaceSet, waste: PlaceSet, draw: DrawMode) -> u32 {
        let draws = |places: PlaceSet| places.len().div_ceil(draw.count() as u32);
        let stock = self.left & !waste;
        if place.intersects(waste.highest() | stock.drawn_to_top(draw)) {
            draws(stock & place.and_below())
        } else {
            draws(stock) + draws(self.left & place.and_below())
        }
    }
}
