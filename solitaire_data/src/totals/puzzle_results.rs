//! The results of puzzles, which count in the order of their times however they arrive.

use std::{collections::BTreeMap, sync::Arc};

use chrono::{DateTime, Utc};
use solitaire_core::{PuzzleProgress, PuzzleResult};
use uuid::Uuid;

/// Every result, by its time and the id of its record.
#[derive(Default)]
pub struct PuzzleResults {
    results: BTreeMap<(DateTime<Utc>, Uuid), PuzzleResult>,
    /// Updated result by result. One that arrives out of order drops it until it is next needed.
    progress: Option<Arc<PuzzleProgress>>,
}

impl PuzzleResults {
    pub fn add(&mut self, record: Uuid, result: PuzzleResult) {
        let key = (result.at, record);
        let is_latest = self.results.last_key_value().is_none_or(|(last, _)| *last < key);
        match &mut self.progress {
            Some(progress) if is_latest => Arc::make_mut(progress).count(&result),
            progress => *progress = None,
        }
        self.results.insert(key, result);
    }

    /// The ids of their records.
    pub fn records(&self) -> impl Iterator<Item = Uuid> {
        self.results.keys().map(|&(_, record)| record)
    }

    /// The time of the latest, if there is one.
    pub fn last_time(&self) -> Option<DateTime<Utc>> {
        self.results.keys().next_back().map(|&(at, _)| at)
    }

    pub fn progress(&mut self) -> Arc<PuzzleProgress> {
        let count_all = || {
            let mut progress = PuzzleProgress::default();
            self.results.values().for_each(|result| progress.count(result));
            Arc::new(progress)
        };
        self.progress.get_or_insert_with(count_all).clone()
    }
}
