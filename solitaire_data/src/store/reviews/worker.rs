//! The thread that reviews games.

use std::{
    sync::{Arc, mpsc::Receiver},
    time::{Duration, Instant},
};

use solitaire_core::review::review;
use uuid::Uuid;

use super::request::{ReviewCommand, ReviewJob};
use crate::{
    disk::{folder::Folder, review_cache::ReviewCache},
    records::game_record::GameRecord,
    store::{
        history::History,
        outbox::{Outbox, ThreadMessage},
    },
    totals::review_totals::{ReviewState, ReviewTotals},
};

/// Each report makes the game draw a frame.
const BETWEEN_REPORTS: Duration = Duration::from_millis(250);

/// A long job is saved as it goes, so that a crash loses little of it.
const BETWEEN_SAVES: Duration = Duration::from_secs(5);

/// Reviews the games of each job, and keeps the cache.
pub struct ReviewWorker {
    folder: Option<Folder>,
    history: History,
    outbox: Outbox,
}

impl ReviewWorker {
    pub fn new(folder: Option<Folder>, history: History, outbox: Outbox) -> Self {
        Self { folder, history, outbox }
    }

    /// Works until the store is dropped, asleep whenever it has no job.
    pub fn run(mut self, commands: &Receiver<ReviewCommand>) {
        let mut cache = ReviewCache::load(self.folder.take());
        let closed = loop {
            // A job that is waiting goes before the save, so that its first answer comes at once.
            let command = commands.try_recv().or_else(|_| {
                cache.save();
                commands.recv()
            });
            match command {
                Ok(ReviewCommand::Review(job)) => self.review_all(&job, &mut cache),
                Ok(ReviewCommand::Close(closed)) => break Some(closed),
                Err(_) => break None,
            }
        };
        cache.save();
        // The folder must be unlocked before the store hears that it is.
        drop(cache);
        drop(closed);
    }

    fn review_all(&mut self, job: &Arc<ReviewJob>, cache: &mut ReviewCache) {
        let mut known = |id| cache.get(id).map_or(ReviewState::Pending, ReviewState::Done);
        let mut games = Vec::from_iter(job.games.iter().map(|&game| (game, known(game.record))));
        self.report(job, &games);

        let is_pending = |(_, state): &(_, ReviewState)| matches!(state, ReviewState::Pending);
        let (mut reported_at, mut saved_at) = (Instant::now(), Instant::now());
        while let Some(at) = games.iter().position(is_pending) {
            let (game, state) = &mut games[at];
            *state = self.review_one(game.record, &|| job.is_stale());
            // A failure is not cached, because the record may be readable next time.
            if let ReviewState::Done(summary) = state {
                cache.insert(game.record, summary.clone());
            }
            if job.is_stale() {
                return;
            }
            if !games.iter().any(is_pending) || reported_at.elapsed() >= BETWEEN_REPORTS {
                self.report(job, &games);
                reported_at = Instant::now();
            }
            if saved_at.elapsed() >= BETWEEN_SAVES {
                cache.save();
                saved_at = Instant::now();
            }
        }
    }

    /// It fails too if the work is cancelled.
    fn review_one(&self, record: Uuid, cancelled: &dyn Fn() -> bool) -> ReviewState {
        let summary = || {
            let game = self.history.replay(record)?.game;
            review(&game, &|_| {}, cancelled)?.summary()
        };
        (!cancelled()).then(summary).flatten().map_or(ReviewState::Failed, ReviewState::Done)
    }

    fn report(&mut self, job: &Arc<ReviewJob>, games: &[(GameRecord, ReviewState)]) {
        if !job.is_stale() {
            let totals = Arc::new(ReviewTotals::of(job.filter, games));
            self.outbox.hold_message(ThreadMessage::Reviews { job: job.clone(), totals });
            self.outbox.send();
        }
    }
}
