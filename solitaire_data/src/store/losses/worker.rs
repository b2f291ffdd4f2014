//! The thread that judges losses with the solver.

use std::{
    sync::{Arc, mpsc::Receiver},
    time::{Duration, Instant},
};

use solitaire_core::review::{LossKind, loss_kind};
use solitaire_sync::Record;

use super::request::{LossCommand, LossJob};
use crate::{
    disk::{folder::Folder, loss_cache::LossCache},
    records::game_record::replay,
    store::{
        history::History,
        outbox::{Outbox, ThreadMessage},
    },
    totals::loss_counts::LossCounts,
};

/// Each report makes the game draw a frame.
const BETWEEN_REPORTS: Duration = Duration::from_millis(250);

/// A long job is saved as it goes, so that a crash loses little of it.
const BETWEEN_SAVES: Duration = Duration::from_secs(5);

/// Counts the losses of each job, and keeps the cache.
pub struct LossWorker {
    folder: Option<Folder>,
    history: History,
    outbox: Outbox,
}

impl LossWorker {
    pub fn new(folder: Option<Folder>, history: History, outbox: Outbox) -> Self {
        Self { folder, history, outbox }
    }

    /// Works until the store is dropped, asleep whenever it has no job.
    pub fn run(mut self, commands: &Receiver<LossCommand>) {
        let mut cache = LossCache::load(self.folder.take());
        let closed = loop {
            // A job that is waiting goes before the save, so that its first answer comes at once.
            let command = commands.try_recv().or_else(|_| {
                cache.save();
                commands.recv()
            });
            match command {
                Ok(LossCommand::Count(job)) => self.count(&job, &mut cache),
                Ok(LossCommand::Close(closed)) => break Some(closed),
                Err(_) => break None,
            }
        };
        cache.save();
        // The folder must be unlocked before the store hears that it is.
        drop(cache);
        drop(closed);
    }

    fn count(&mut self, job: &Arc<LossJob>, cache: &mut LossCache) {
        let pending = job.records.len() as u32;
        let mut counts = LossCounts { filter: job.filter, pending, ..LossCounts::default() };
        let mut unjudged = Vec::new();
        for &id in &job.records {
            match cache.get(id) {
                Some(kind) => counts.count_judged(kind),
                None => unjudged.push(id),
            }
        }
        self.report(job, counts);

        let (mut reported_at, mut saved_at) = (Instant::now(), Instant::now());
        for id in unjudged.into_iter().take_while(|_| !job.is_stale()) {
            if let Ok(Some(record)) = self.history.find(id) {
                let Some(kind) = judge(&record, &|| job.is_stale()) else { return };
                cache.insert(id, kind);
                counts.count_judged(kind);
            } else {
                // This is not cached, because the record may be readable next time.
                counts.count_judged(LossKind::Undecided);
            }
            if counts.pending == 0 || reported_at.elapsed() >= BETWEEN_REPORTS {
                self.report(job, counts);
                reported_at = Instant::now();
            }
            if saved_at.elapsed() >= BETWEEN_SAVES {
                cache.save();
                saved_at = Instant::now();
            }
        }
    }

    fn report(&mut self, job: &Arc<LossJob>, counts: LossCounts) {
        if !job.is_stale() {
            self.outbox.hold_message(ThreadMessage::Losses { job: job.clone(), counts });
            self.outbox.send();
        }
    }
}

/// The kind of a recorded loss, or `None` if the work was cancelled.
fn judge(record: &Record, cancelled: &dyn Fn() -> bool) -> Option<LossKind> {
    match replay(record) {
        // A loss whose moves win is a game that the coach played out.
        Ok(lost) if lost.game.board().is_won() => Some(LossKind::StillWinnable),
        Ok(lost) => loss_kind(&lost.game, cancelled),
        Err(_) => Some(LossKind::Undecided),
    }
}
