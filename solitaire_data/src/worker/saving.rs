//! The order in which things reach the disk, and what happens when they do not.

use super::Worker;
use crate::{
    Notice, Summary, Update,
    body::Body,
    disk::{DiskError, Folder, snapshots},
};

/// The files that are behind. Each stays due until it has been saved.
pub struct Due {
    pub settings: bool,
    pub history: bool,
    pub table: bool,
    pub snapshots: bool,
}

impl Due {
    pub const AT_START: Self = Self { settings: true, history: true, table: true, snapshots: true };
}

impl Worker {
    /// Saves, then reports. Returns whether everything is on disk.
    pub(super) fn settle(&mut self) -> bool {
        let failure = self.save().err();
        let mut notices = self.folder.as_mut().map_or(Vec::new(), |f| f.notices.split_off(0));
        match (&self.failure, failure.clone()) {
            (None, Some(DiskError { path, cause })) => {
                notices.push(Notice::CannotSave { path, cause })
            }
            (Some(_), None) => notices.push(Notice::SavingAgain),
            _ => {}
        }
        self.failure = failure;
        notices.into_iter().for_each(|notice| self.outbox.hold(Update::Notice(notice)));

        let current = self.table.as_ref().map(|table| &table.current);
        if let Some(game) = current.filter(|game| !game.is_over())
            && self.ledger.results.is_won(game.id)
        {
            self.outbox.hold_once(Update::WonElsewhere(game.id));
        }
        let summary = Summary { offer: self.latest_offer(), ..self.summary() };
        self.outbox.send(summary);
        self.folder.is_some() && self.failure.is_none()
    }

    pub(super) fn save(&mut self) -> Result<(), DiskError> {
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
            false => Ok(()),
        };
        if read.is_ok() && !self.awaits_records {
            self.unlock_totals();
        }

        self.due.history = true;
        claimed?;
        let history = read.and_then(|()| self.log.append(folder));
        self.due.history = history.is_err();
        // A finished game must be in the history before it leaves the table.
        let table = if self.log.has_queue() { Ok(()) } else { self.save_table(folder) };
        history.and(protected)?;
        self.save_snapshots(folder).and(table).and(settings)
    }

    fn read_history(&mut self, folder: &Folder) -> Result<(), DiskError> {
        self.log.catch_up(|record| {
            self.due.snapshots = true;
            self.ledger.add(record.id, Body::of(record));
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

    fn save_table(&mut self, folder: &mut Folder) -> Result<(), DiskError> {
        if self.due.table {
            self.table_file.save(folder, self.table.as_ref())?;
            self.due.table = false;
        }
        Ok(())
    }

    fn save_snapshots(&mut self, folder: &Folder) -> Result<(), DiskError> {
        if self.due.snapshots {
            let summary = self.summary();
            snapshots::write(folder, &self.ledger, &summary, self.log.damaged_lines())?;
            self.due.snapshots = false;
        }
        Ok(())
    }

    fn summary(&mut self) -> Summary {
        self.ledger.summary((self.clock)().date_naive())
    }
}
