//! The copies of unfinished games that devices have left, rebuilt by playing their moves.

use std::{
    cmp::{Ordering, Reverse},
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use solitaire_core::{FinishedGame, session::Game};
use solitaire_sync::Record;
use uuid::Uuid;

use super::open_history::OpenHistory;
use crate::records::{
    game_record::{GameRecord, ended_game},
    publication::{self, LeftGame},
};

/// One copy of a game, and where it was found.
#[derive(Clone)]
pub struct FoundCopy {
    pub left: Arc<LeftGame>,
    /// The name of the provider that holds it, or `None` if it is a handover in the history.
    pub provider: Option<&'static str>,
    /// The id of its publication, or of the handover.
    pub record: Uuid,
}

/// Offers are worked out after every move, so each game is rebuilt only once.
#[derive(Default)]
pub struct Copies {
    /// What each provider held when it was last asked, by publication.
    published: BTreeMap<&'static str, BTreeMap<Uuid, Vec<Arc<LeftGame>>>>,
    handovers: RecentlyUsed<LeftGame>,
    results: RecentlyUsed<Game>,
}

impl Copies {
    /// Takes all that `provider` holds, in place of what it held before.
    pub fn set_published(&mut self, provider: &'static str, publications: &[Record]) {
        let mut before = self.published.remove(provider).unwrap_or_default();
        let games = publications.iter().map(|record| {
            let read = || publication::read(record).into_iter().map(Arc::new).collect();
            (record.id, before.remove(&record.id).unwrap_or_else(read))
        });
        self.published.insert(provider, games.collect());
    }

    /// The copies that no result has ended, newest first.
    pub fn going_on(&mut self, history: &OpenHistory) -> Vec<FoundCopy> {
        let mut copies = Vec::new();
        for (&provider, publications) in &self.published {
            for (&record, games) in publications {
                let found = |left| FoundCopy { left, provider: Some(provider), record };
                copies.extend(games.iter().cloned().map(found));
            }
        }
        for record in history.fold.handovers.open_records() {
            let read = || LeftGame::read(&history.file.find(record).ok()??.body);
            let left = self.handovers.get(record, read);
            copies.extend(left.map(|left| FoundCopy { left, provider: None, record }));
        }
        copies.retain(|copy| !self.has_ended(&copy.left.game, history));
        copies.sort_by_key(|copy| Reverse((copy.left.at, copy.record)));
        copies
    }

    /// A win ends every copy of its game, and a loss those that it went on from.
    pub fn has_ended(&mut self, copy: &Game, history: &OpenHistory) -> bool {
        history.fold.results.of(copy.id).any(|result| {
            let is_past = |ended: Arc<Game>| ended.compare_copy(copy).is_some_and(Ordering::is_ge);
            result.is_won() || self.game_of(result, history).is_none_or(is_past)
        })
    }

    /// The game of a result, if its moves can be played.
    pub fn game_of(&mut self, result: &GameRecord, history: &OpenHistory) -> Option<Arc<Game>> {
        self.results.get(result.record, || ended_game(&history.file.find(result.record).ok()??))
    }

    /// Forgets the games of the records that have not been asked for since the last call.
    pub fn forget_unused(&mut self) {
        self.handovers.forget_unused();
        self.results.forget_unused();
    }
}

/// What was built from each record. `None` stands for a record that is of no use.
struct RecentlyUsed<T> {
    in_use: HashMap<Uuid, Option<Arc<T>>>,
    used_before: HashMap<Uuid, Option<Arc<T>>>,
}

impl<T> Default for RecentlyUsed<T> {
    fn default() -> Self {
        Self { in_use: HashMap::new(), used_before: HashMap::new() }
    }
}

impl<T> RecentlyUsed<T> {
    fn get(&mut self, record: Uuid, build: impl FnOnce() -> Option<T>) -> Option<Arc<T>> {
        let load = || self.used_before.remove(&record).unwrap_or_else(|| build().map(Arc::new));
        self.in_use.entry(record).or_insert_with(load).clone()
    }

    fn forget_unused(&mut self) {
        self.used_before = std::mem::take(&mut self.in_use);
    }
}
