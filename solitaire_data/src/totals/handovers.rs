//! Unfinished games that devices have left for each other.
//!
//! Devices have no ids, because a copied data folder would duplicate one. Instead each game counts
//! how often it has changed device.

use std::collections::{BTreeMap, HashMap};

use uuid::Uuid;

use crate::records::{body::Handover, game_record::GameRecord, saved_game::PlayedSoFar};

/// The furthest copy of each game that was ever offered.
#[derive(Default)]
pub struct Handovers {
    /// The key is the counter and then the id of the record, so the last entry is the newest.
    by_age: BTreeMap<(u64, Uuid), Handover>,
    /// Each game's key in `by_age`.
    by_game: HashMap<Uuid, (u64, Uuid)>,
    highest_counter: u64,
}

impl Handovers {
    pub fn add(&mut self, record: Uuid, handover: Handover) {
        let (game, age) = (handover.saved.game, (handover.counter, record));
        self.highest_counter = self.highest_counter.max(handover.counter);
        if let Some((known, &known_age)) = self.of(game).zip(self.by_game.get(&game)) {
            if (known.saved.played_so_far(), known_age) >= (handover.saved.played_so_far(), age) {
                return;
            }
            self.by_age.remove(&known_age);
        }
        self.by_game.insert(game, age);
        self.by_age.insert(age, handover);
    }

    pub fn of(&self, game: Uuid) -> Option<&Handover> {
        self.by_age.get(self.by_game.get(&game)?)
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &Handover> {
        self.by_age.values().rev()
    }

    pub fn next_counter(&self) -> u64 {
        self.highest_counter.saturating_add(1)
    }

    /// Whether `game` was taken over, or played on, after the point at which `loss` left it.
    pub fn went_beyond(&self, game: Uuid, loss: &GameRecord) -> bool {
        self.of(game).is_some_and(|handover| {
            let PlayedSoFar { handovers, millis } = handover.saved.played_so_far();
            (handovers, millis / 1000) > (loss.handovers, loss.seconds)
        })
    }
}
