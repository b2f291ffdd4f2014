//! The history while the game runs, which every part of the worker reads and adds to.

use std::collections::HashSet;

use serde::Serialize;
use solitaire_core::{Variant, session::Game};
use solitaire_sync::Record;
use uuid::Uuid;

use crate::{
    disk::{error::DiskError, folder::Folder, history_file::HistoryFile},
    records::{
        body::{Body, GameBody},
        game_record::GameRecord,
    },
    totals::fold::FoldedHistory,
};

/// The history's file and its fold, kept in step.
pub struct OpenHistory {
    pub file: HistoryFile,
    pub fold: FoldedHistory,
    /// Whether the totals may have changed since the snapshots were last written.
    pub snapshots_are_due: bool,
}

impl OpenHistory {
    pub fn new(folder: Option<&Folder>) -> Self {
        let file = folder.map(HistoryFile::new).unwrap_or_default();
        Self { file, fold: FoldedHistory::default(), snapshots_are_due: true }
    }

    /// Makes a record, which counts at once and is written by the next save.
    pub fn record(&mut self, body: Body<String>) {
        self.record_json(&body);
    }

    /// As [`OpenHistory::record`], for the `record` of a finished `game`.
    pub fn record_game(&mut self, game: &Game, record: GameRecord<String>) {
        self.record_json(&GameBody { body: Body::game(record), lineage: &game.lineage });
    }

    /// Stores the rules of `variant`, unless they are built in or stored. Other records need them.
    pub fn keep_rules(&mut self, variant: Variant) {
        if let Some(text) = variant.text().filter(|_| !self.fold.rules.has(variant)) {
            self.record(Body::Rules { id: variant.id().into(), description: text.into() });
        }
    }

    fn record_json(&mut self, body: &impl Serialize) {
        // Only a map with keys that are not strings fails to serialize, and no body has one.
        if let Ok(record) = Record::new(body) {
            let body = Body::of(&record);
            self.add(record, body);
        }
    }

    /// Adds a record whose body, as far as this version can read it, is `body`.
    pub fn add(&mut self, record: Record, body: Option<Body>) {
        self.fold.add(&record, body);
        self.file.queue(record);
        self.snapshots_are_due = true;
    }

    /// Folds the lines that the file has gained. `on_progress` gets the share of it that is read.
    pub fn catch_up(&mut self, mut on_progress: impl FnMut(f32)) -> Result<(), DiskError> {
        self.file.catch_up(|record, share| {
            self.snapshots_are_due = true;
            self.fold.add(record, Body::of(record));
            on_progress(share);
        })
    }

    /// Names all the games that are being played, whose recorded losses do not count.
    pub fn set_games_in_play(&mut self, games: &HashSet<Uuid>) {
        self.snapshots_are_due |= self.fold.set_games_in_play(games);
    }
}
