//! Which games stand in each other's way.

use chrono::NaiveDate;

use super::{Game, ModeChoice};
use crate::{
    modes::{GameMode, ModeKind},
    rules::Variant,
};

/// The place of an unfinished game: one for each variant and mode, and for the daily, one for each
/// date. A new deal gives up only the game in its own slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    variant: Variant,
    mode: ModeKind,
    date: Option<NaiveDate>,
}

impl Slot {
    /// The slot of the games of `variant` that are played as `mode`.
    pub(super) fn of(variant: Variant, mode: GameMode) -> Self {
        let date = if let GameMode::Daily { date } = mode { Some(date) } else { None };
        Self { variant, mode: mode.kind(), date }
    }

    /// The slot that `choice` leads to in `variant`.
    pub(super) fn chosen(variant: Variant, choice: ModeChoice) -> Self {
        let date = if let ModeChoice::Daily(date) = choice { Some(date) } else { None };
        Self { variant, mode: choice.kind(), date }
    }
}

impl Game {
    /// Where it waits.
    pub fn slot(&self) -> Slot {
        Slot::of(self.variant(), self.mode)
    }
}
