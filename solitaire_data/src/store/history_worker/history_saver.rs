//! The order in which things reach the disk, and what happens when they do not.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{Worker, snapshots};
use crate::{
    disk::folder::{DiskError, Folder},
    records::body::Body,
    store::{
        outbox::Message,
        update::{Notice, Update},
    },
    threads::ThreadJob,
    totals::summary::Summary,
};

/// Each report of progress costs the game a frame.
const BETWEEN_PROGRESS_REPORTS: Duration = Duration::from_millis(250);

/// The files that are behind. Each stays due until it has been saved.
pub struct Due {
    pub settings: bool,
    pub history: bool,
    pub snapshots: bool,
}

impl Due {
    pub const AT_START: Self = Self { settings: true, history: true, snapshots: true };
}

impl Worker {
    /// Saves, then reports. Returns whether everything is on disk.
    pub(super) fn settle(&mut self) -> bool {
        let failure = self.save().err();
        if let Some(folder) = &mut self.folder {
            self.outbox.hold_notices(&mut folder.notices);
        }
        if failure != self.failure {
            self.outbox.hold_message(Message::Failure(ThreadJob::History, failure.clone()));
        }
        self.failure = failure;
        if self.history_is_read {
            self.report_totals();
        }
        self.outbox.send();
        self.folder.is_some() && self.failure.is_none()
    }

    fn report_totals(&mut self) {
        for game in self.in_play.iter().filter(|game| self.ledger.results.is_won(game.id)) {
            self.outbox.hold_once(Update::WonElsewhere(game.id));
        }
        let summary = Summary { offer: self.latest_offer(), ..self.summary() };
        if self.summary_sent.as_deref() != Some(&summary) {
            let summary = self.summary_sent.insert(Arc::new(summary)).clone();
            self.outbox.hold_first(Update::Summary(summary));
        }
    }

    fn save(&mut self) -> Result<(), DiskError> {
        let Some(mut folder) = self.folder.take() else {
            self.unlock_totals();
            return Ok(());
        };
        let outcome = self.save_in(&mut folder);
        self.folder = Some(folder);
        outcome
    }

    fn save_in(&mut self, folder: &mut Folder) -> Result<(), DiskError> {
        // A folder that cannot be written may still be read, so its games show.
        let claimed = folder.claim();
        let read = self.read_history(folder);
        let writable = claimed.is_ok();

        // Settings go first: after a crash, a value that the history lacks passes for a hand edit.
        let settings = self.save_settings(folder, writable, read.is_ok());
        // Snapshots are judged before new entries can make up for any that the history has lost.
        let protected = match self.due.snapshots && writable && read.is_ok() {
            true => snapshots::protect(folder, &self.ledger, &self.log),
            false => Ok(true),
        };
        if read.is_ok() {
            self.enter_what_waited();
            if !self.awaits_records {
                self.unlock_totals();
            }
        }

        self.due.history = true;
        claimed.and(read)?;
        self.log.append(folder)?;
        self.due.history = false;
        // A finished game must be in the history before it leaves `game_state.json`.
        if self.games_queued > 0 {
            self.latest.mark_recorded(std::mem::take(&mut self.games_queued));
        }
        self.save_snapshots(folder, protected?).and(settings)
    }

    fn read_history(&mut self, folder: &Folder) -> Result<(), DiskError> {
        let (mut percent, mut reported) = (0, Instant::now());
        self.log.catch_up(|record, share| {
            self.due.snapshots = true;
            self.ledger.add(record.id, Body::of(record));
            let has_advanced = std::mem::replace(&mut percent, (share * 100.0) as u8) != percent;
            if has_advanced
                && !self.history_is_read
                && reported.elapsed() > BETWEEN_PROGRESS_REPORTS
            {
                self.outbox.send_now(Update::Loading(percent));
                reported = Instant::now();
            }
        })?;
        if !self.due.snapshots {
            return Ok(());
        }
        let lines = self.log.damaged_lines();
        if lines > 0 && lines > snapshots::damaged_lines_told(folder) {
            self.outbox.hold_once(Update::Notice(Notice::DamagedHistory { lines }));
        }
        let totals = snapshots::importable(folder);
        if let Some(totals) = totals.filter(|totals| !self.ledger.has_import(totals)) {
            self.outbox.hold(Update::Notice(Notice::Imported { games: totals.games_played }));
            self.record(Body::Import { totals, reset: self.ledger.reset() });
        }
        Ok(())
    }

    /// Snapshots stay due unless `all_were_read`, so that an unreadable one is tried again.
    fn save_snapshots(&mut self, folder: &Folder, all_were_read: bool) -> Result<(), DiskError> {
        if self.due.snapshots {
            let summary = self.summary();
            snapshots::write(folder, &self.ledger, &summary, self.log.damaged_lines())?;
            self.due.snapshots = !all_were_read;
        }
        Ok(())
    }

    fn summary(&mut self) -> Summary {
        self.ledger.summary((self.clock)().date_naive())
    }
}
