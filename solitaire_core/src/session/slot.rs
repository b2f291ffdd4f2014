//! Which games stand in each other's way.

use chrono::NaiveDate;

use super::{Game, ModeChoice};
use crate::{GameMode, ModeKind};

/// The place of an unfinished game: one for each mode, and for the daily, one for each date.
/// A new deal gives up only the game in its own slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    mode: ModeKind,
    date: Option<NaiveDate>,
}

impl GameMode {
    /// Where its games wait.
    pub fn slot(self) -> Slot {
        let date = if let Self::Daily { date } = self { Some(date) } else { None };
        Slot { mode: self.kind(), date }
    }
}

impl Game {
    /// Where it waits.
    pub fn slot(&self) -> Slot {
        self.mode.slot()
    }
}

impl ModeChoice {
    /// Where its games wait.
    pub fn slot(self) -> Slot {
        let (mode, date) = match self {
            Self::Classic => (ModeKind::Classic, None),
            Self::Daily(date) => (ModeKind::Daily, Some(date)),
            Self::Zen => (ModeKind::Zen, None),
            Self::TimeAttack => (ModeKind::TimeAttack, None),
            Self::Challenge(_) => (ModeKind::Challenge, None),
        };
        Slot { mode, date }
    }
}
