//! The order of games and resets, which their times alone cannot give once a clock has been wrong.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::records::{
    clock_correction::ClockCorrection, game_record::GameRecord, stats_snapshot::StatsSnapshot,
};

/// When something happened. The greatest is the latest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// How many times a clock had been found to go back.
    pub era: u16,
    pub at: DateTime<Utc>,
}

impl Moment {
    /// The end of a game, as its record states it.
    pub fn of(game: &GameRecord) -> Self {
        Self { era: game.era, at: game.ended }
    }

    /// The end of the last game of imported totals.
    pub fn of_import(totals: &StatsSnapshot) -> Self {
        Self { era: 0, at: totals.last_modified }
    }
}

/// The corrections that begin each era. Devices that are apart may each begin the same one.
#[derive(Default)]
pub struct Eras(BTreeMap<u16, BTreeSet<ClockCorrection>>);

impl Eras {
    pub fn add(&mut self, correction: ClockCorrection) {
        self.0.entry(correction.era).or_default().insert(correction);
    }

    /// The key that sorts all games from oldest to newest.
    pub fn order(&self, game: &GameRecord) -> (Moment, Uuid) {
        (self.place(Moment::of(game)), game.record)
    }

    /// Where a `stated` moment belongs. A device that has not heard of an era goes on stating the
    /// one before, so a later time moves into the new era unless it is among those that were ahead.
    pub fn place(&self, stated: Moment) -> Moment {
        let Moment { mut era, at } = stated;
        while let Some(next) = era.checked_add(1)
            && let Some(corrections) = self.0.get(&next)
            && corrections.iter().any(|it| it.at < at)
            && !corrections.iter().any(|it| (it.ahead_from..=it.ahead_until).contains(&at))
        {
            era = next;
        }
        Moment { era, at }
    }
}
