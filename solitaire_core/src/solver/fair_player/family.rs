//! Which descriptions are played alike.

use crate::rules::{Description, FoundationRule, Lift};

/// Kinds of rule that call for the same way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount, strum::VariantArray)]
pub enum Family {
    /// Any face-up card moves, with all that lies on it.
    Groups,
    /// Runs are joined into whole suits, which leave by themselves.
    WholeSuits,
    /// Suits are built up, and there is no stock.
    NoStock,
    /// Suits are built up, with a stock, and runs move whole.
    Runs,
    /// Suits are built up, with a stock, and cards move one at a time.
    SingleCards,
    /// Neighbours are taken in streaks, between draws.
    Streaks,
    /// Neighbours are taken in one chain, with no stock to fall back on.
    Chain,
    /// Cards leave in pairs.
    Pairs,
}

impl Family {
    /// The family that `description` belongs to.
    pub fn of(description: &Description) -> Self {
        let (has_stock, home) = (description.stock.is_some(), description.foundations);
        let takes_neighbours = description.waste_takes.is_some()
            || matches!(home, Some(FoundationRule::Neighbours(_)));
        match description.columns.lift {
            _ if home == Some(FoundationRule::Pairs) => Self::Pairs,
            _ if takes_neighbours && has_stock => Self::Streaks,
            _ if takes_neighbours => Self::Chain,
            Lift::Any => Self::Groups,
            _ if home == Some(FoundationRule::WholeSuits) => Self::WholeSuits,
            _ if !has_stock => Self::NoStock,
            Lift::Run | Lift::RunInSuit => Self::Runs,
            Lift::TopCard | Lift::CardByCard => Self::SingleCards,
        }
    }

    /// Whether cards are taken off a layout, instead of being put in order.
    pub const fn clears(self) -> bool {
        matches!(self, Self::Streaks | Self::Chain | Self::Pairs)
    }
}
