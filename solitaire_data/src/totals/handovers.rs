//! Unfinished games that devices have left for each other.
//!
//! Devices have no ids, because a copied data folder would duplicate one. Instead each game counts
//! how often it has changed device.

use std::collections::HashMap;

use solitaire_core::FinishedGame;
use uuid::Uuid;

use crate::records::{
    body::Handover,
    game_record::GameRecord,
    saved_game::{PlayedSoFar, SavedGame},
};

/// What the `handover` records say. Of a game that has ended, only a rank stays in memory.
#[derive(Default)]
pub struct Handovers {
    /// The highest rank at which each game was ever offered.
    furthest: HashMap<Uuid, PlayedSoFar>,
    /// By game, the last copy of each stretch of play that no result has ended.
    open: HashMap<Uuid, Vec<OfferedCopy>>,
    highest_counter: u64,
}

/// One `handover` record.
pub struct OfferedCopy {
    pub record: Uuid,
    pub handover: Handover,
}

impl OfferedCopy {
    /// The greatest is the newest.
    pub fn age(&self) -> (u64, Uuid) {
        (self.handover.counter, self.record)
    }
}

impl Handovers {
    /// Adds a copy of a game that has these `results`.
    pub fn add<'a>(&mut self, copy: OfferedCopy, results: impl Iterator<Item = &'a GameRecord>) {
        let saved = &copy.handover.saved;
        let furthest = self.furthest.entry(saved.game).or_insert(saved.played_so_far());
        *furthest = saved.played_so_far().max(*furthest);
        self.highest_counter = self.highest_counter.max(copy.handover.counter);
        if { results }.any(|result| ends(result, saved.played_so_far())) {
            return;
        }
        let copies = self.open.entry(saved.game).or_default();
        let order = |copy: &OfferedCopy| (copy.handover.saved.place_in_stretch(), copy.age());
        match copies.iter_mut().find(|known| known.handover.saved.stretch() == saved.stretch()) {
            Some(known) if order(known) < order(&copy) => *known = copy,
            Some(_) => {}
            None => copies.push(copy),
        }
    }

    /// Forgets the copies that `result` has ended.
    pub fn close(&mut self, result: &GameRecord) {
        let Some(copies) = self.open.get_mut(&result.game) else { return };
        copies.retain(|copy| !ends(result, copy.handover.saved.played_so_far()));
        if copies.is_empty() {
            self.open.remove(&result.game);
        }
    }

    /// The copies of one game that have not ended.
    pub fn copies_of(&self, game: Uuid) -> &[OfferedCopy] {
        self.open.get(&game).map_or(&[], Vec::as_slice)
    }

    /// Every game that has such a copy.
    pub fn open_games(&self) -> impl Iterator<Item = Uuid> {
        self.open.keys().copied()
    }

    /// Whether `saved` is further than any known copy of its stretch.
    pub fn is_furthest_in_stretch(&self, saved: &SavedGame) -> bool {
        let known = self.copies_of(saved.game).iter().map(|copy| &copy.handover.saved);
        let mut of_stretch = known.filter(|known| known.stretch() == saved.stretch());
        of_stretch.all(|known| known.place_in_stretch() < saved.place_in_stretch())
    }

    pub fn furthest(&self, game: Uuid) -> Option<PlayedSoFar> {
        self.furthest.get(&game).copied()
    }

    pub fn next_counter(&self) -> u64 {
        self.highest_counter.saturating_add(1)
    }

    /// Whether the game was taken over, or played on, after the point at which `result` left it.
    pub fn went_beyond(&self, result: &GameRecord) -> bool {
        self.furthest(result.game).is_some_and(|furthest| !ends(result, furthest))
    }
}

/// Whether `result` ends a copy of its game. A win ends all, and a loss those that are no further.
pub fn ends(result: &GameRecord, PlayedSoFar { handovers, millis }: PlayedSoFar) -> bool {
    result.is_won() || (handovers, millis / 1000) <= (result.handovers, result.seconds)
}
