//! The `handover` records, in which releases up to 0.5.0 left unfinished games for each other.
//!
//! None is written any more. One that shows a game going on still keeps its loss from counting.

use std::collections::HashMap;

use solitaire_core::FinishedGame;
use uuid::Uuid;

use crate::records::{body::Handover, game_record::GameRecord};

/// How far a game had gone, as handovers say it: its changes of device, then its whole seconds.
type Rank = (u32, u64);

/// What the `handover` records say.
#[derive(Default)]
pub struct Handovers {
    /// The highest rank at which each game was handed over.
    furthest: HashMap<Uuid, Rank>,
    /// The games that no result has ended, each with the rank, counter and id of its last record.
    open: HashMap<Uuid, (Rank, u64, Uuid)>,
}

impl Handovers {
    /// Adds the handover in `record`, whose game has these `results`.
    pub fn add<'a>(
        &mut self,
        record: Uuid,
        handover: Handover,
        mut results: impl Iterator<Item = &'a GameRecord>,
    ) {
        let rank = (handover.handovers, handover.millis / 1000);
        let furthest = self.furthest.entry(handover.game).or_default();
        *furthest = rank.max(*furthest);
        if !results.any(|result| ends(result, rank)) {
            let last = self.open.entry(handover.game).or_default();
            *last = (rank, handover.counter, record).max(*last);
        }
    }

    /// Forgets the handover that `result` has ended.
    pub fn close(&mut self, result: &GameRecord) {
        if self.open.get(&result.game).is_some_and(|&(rank, ..)| ends(result, rank)) {
            self.open.remove(&result.game);
        }
    }

    /// The last record of each game that has not ended.
    pub fn open_records(&self) -> impl Iterator<Item = Uuid> {
        self.open.values().map(|&(.., record)| record)
    }

    /// Whether the game was taken over, or played on, after the point at which `result` left it.
    pub fn went_beyond(&self, result: &GameRecord) -> bool {
        self.furthest.get(&result.game).is_some_and(|&furthest| !ends(result, furthest))
    }

    /// The `handovers` that a new result must state, so that no earlier handover hides it.
    pub fn count_for<Moves>(&self, result: &GameRecord<Moves>) -> u32 {
        let furthest = self.furthest.get(&result.game);
        let beyond = furthest.filter(|&&rank| rank > (result.handovers, result.seconds));
        beyond.map_or(result.handovers, |(handovers, _)| handovers.saturating_add(1))
    }
}

/// A win ends every handover of its game, and a loss those that are no further.
fn ends(result: &GameRecord, rank: Rank) -> bool {
    result.is_won() || rank <= (result.handovers, result.seconds)
}
