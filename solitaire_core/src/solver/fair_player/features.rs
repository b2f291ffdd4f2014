//! What a player notices in a position.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

/// Something that is counted, and has a weight. A higher sum is worse.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumCount,
    VariantArray,
    Serialize,
    Deserialize,
)]
pub enum Feature {
    /// Moves made on the way.
    Move,
    /// Draws made on the way, where the passes are limited.
    Draw,
    /// Choosing to draw unseen cards.
    DrawUnseen,
    /// Cards that have yet to leave.
    Left,
    /// Face-down cards in the columns.
    FaceDown,
    /// The square of those, for each column.
    FaceDownSquared,
    /// Cards in the reserve.
    Reserve,
    /// Cards in the stock and the waste.
    Undrawn,
    /// Cells that are taken.
    CellTaken,
    /// Face-up cards that lie on face-down ones.
    OverFaceDown,
    /// Cards that lie on one that they are not built on.
    Break,
    /// Those of them that lie over a lower card.
    BreakOverLower,
    /// Those of them that could move to another column now.
    BreakCanMove,
    /// Those of them that lie over the next higher card of their suit.
    BreakOverHolder,
    /// Cards that are built on another suit, where runs must be of one.
    OffSuit,
    /// Cards that lie over a lower one.
    OverLower,
    /// Cards that lie over a lower one of their suit.
    OverOwnSuit,
    /// Cards that lie over one that is next to go home.
    OverNext,
    /// Cards that lie over one that is second or third to go home.
    OverSoon,
    /// Cards of the highest rank that are not at the bottom of a column.
    KingOnCards,
    /// Columns that start with another card.
    OtherBase,
    /// The ranks by which those cards fall short of the highest.
    LowBase,
    /// Columns that end in a card of the lowest rank, on which nothing can be built.
    AceOnTop,
    /// Empty columns that can be filled.
    EmptyColumn,
    /// 12, divided by one more than the free cells and the columns that take any card.
    Cramped,
    /// The ranks by which foundations are more than two ahead of the lowest.
    Uneven,
    /// How low the cards of the waste are, where it will not come round again.
    LowInWaste,
    /// The square of the number of cards, for each column.
    HeightSquared,
    /// Cards that are not in play yet.
    Buried,
    /// For each place that is not cleared, the places that it keeps out of play.
    Covering,
    /// The different ranks that are in play.
    RanksInPlay,
    /// The square of the number of cards that must still leave, for each rank.
    RankSquared,
    /// Four times that square, divided by the cards that the rank could leave with.
    Scarcity,
    /// Cards that have nothing left to leave with.
    Stranded,
    /// Cards that have one partner left.
    OnePartner,
    /// Cards that have two.
    TwoPartners,
}

/// A number for each feature.
pub type PerFeature = [i32; Feature::COUNT];

/// How often each feature was noticed.
pub struct Counts(PerFeature);

impl Counts {
    pub const fn new() -> Self {
        Self([0; Feature::COUNT])
    }

    pub const fn add(&mut self, feature: Feature, count: usize) {
        self.0[feature as usize] += count as i32;
    }

    pub const fn add_if(&mut self, feature: Feature, holds: bool) {
        self.add(feature, holds as usize);
    }

    pub fn weighed(&self, weights: &PerFeature) -> i32 {
        let products =
            self.0.iter().zip(weights).map(|(count, weight)| count.wrapping_mul(*weight));
        products.fold(0, i32::wrapping_add)
    }
}
