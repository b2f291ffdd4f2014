//! The games in records, rebuilt by playing their moves.

use std::{collections::HashMap, sync::Arc};

use solitaire_core::session::Game;
use uuid::Uuid;

use crate::{
    disk::history_file::HistoryFile, records::game_record::ended_game,
    totals::handovers::OfferedCopy,
};

/// Offers are worked out after every move, so each record's game is kept while it is in use.
#[derive(Default)]
pub struct Copies {
    /// By record. `None` stands for one that cannot be played.
    in_use: HashMap<Uuid, Option<Arc<Game>>>,
    used_before: HashMap<Uuid, Option<Arc<Game>>>,
}

impl Copies {
    /// The game of a handover, if it can be played on.
    pub fn unfinished(&mut self, copy: &OfferedCopy) -> Option<Arc<Game>> {
        let can_go_on = |game: &Game| game.is_playable() && game.is_worth_recording();
        self.get(copy.record, || copy.handover.saved.to_game().ok().filter(can_go_on))
    }

    /// The game of a result.
    pub fn ended(&mut self, record: Uuid, file: &HistoryFile) -> Option<Arc<Game>> {
        self.get(record, || ended_game(&file.find(record).ok()??))
    }

    /// Forgets the games that have not been asked for since the last call.
    pub fn forget_unused(&mut self) {
        self.used_before = std::mem::take(&mut self.in_use);
    }

    fn get(&mut self, record: Uuid, build: impl FnOnce() -> Option<Game>) -> Option<Arc<Game>> {
        let load = || self.used_before.remove(&record).unwrap_or_else(|| build().map(Arc::new));
        self.in_use.entry(record).or_insert_with(load).clone()
    }
}
