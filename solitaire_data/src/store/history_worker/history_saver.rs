//! Reading and writing the history and its snapshots.

use std::time::{Duration, Instant};

use chrono::NaiveDate;

use super::{open_history::OpenHistory, snapshots};
use crate::{
    disk::{error::DiskError, folder::Folder, history_copies::HistoryCopies, notice::Notice},
    records::body::Body,
    store::{
        outbox::{Outbox, ThreadMessage},
        update::Update,
    },
    threads::ThreadJob,
};

/// Each report of progress makes the game draw a frame.
const BETWEEN_PROGRESS_REPORTS: Duration = Duration::from_millis(250);

/// The disk steps of a save, and how the last save went.
pub struct HistorySaver {
    pub folder: Folder,
    pub copies: HistoryCopies,
    /// Whether the whole history has been read at least once.
    has_loaded: bool,
    /// Why the last save could not read the history, if it could not.
    read_failure: Option<DiskError>,
    failure: Option<DiskError>,
}

impl HistorySaver {
    pub fn new(folder: Folder) -> Self {
        Self {
            folder,
            copies: HistoryCopies::default(),
            has_loaded: false,
            read_failure: None,
            failure: None,
        }
    }

    pub fn has_loaded(&self) -> bool {
        self.has_loaded
    }

    /// Why the last save failed, if it did.
    pub fn failure(&self) -> Option<&DiskError> {
        self.failure.as_ref()
    }

    /// Why the last save could not read the history, if it could not.
    pub fn read_failure(&self) -> Option<&DiskError> {
        self.read_failure.as_ref()
    }

    /// Starts a save: folds the file's new lines, and imports a `stats.json` that has no `format`.
    pub fn read(
        &mut self,
        history: &mut OpenHistory,
        outbox: &mut Outbox,
    ) -> Result<(), DiskError> {
        let (mut last_percent, mut reported_at) = (0, Instant::now());
        let caught_up = history.catch_up(|share| {
            let percent = (share * 100.0) as u8;
            let has_advanced = percent != last_percent;
            last_percent = percent;
            if has_advanced && !self.has_loaded && reported_at.elapsed() > BETWEEN_PROGRESS_REPORTS
            {
                outbox.send_now(Update::Loading(percent));
                reported_at = Instant::now();
            }
        });
        if caught_up.is_err() && !self.has_loaded {
            outbox.hold_once(Update::HistoryUnreadable);
        }
        self.read_failure = caught_up.clone().err();
        caught_up?;
        self.has_loaded = true;
        if !history.snapshots_are_due {
            return Ok(());
        }
        let lines = history.file.damaged_lines();
        if lines > 0 && lines > snapshots::damaged_lines_reported(&self.folder) {
            outbox.hold_once(Update::Notice(Notice::DamagedHistory { lines }));
        }
        let totals = snapshots::importable(&self.folder);
        if let Some(totals) = totals.filter(|totals| !history.fold.has_import(totals)) {
            outbox.hold(Update::Notice(Notice::Imported { games: totals.games_played }));
            history.record(Body::Import { totals, reset: history.fold.resets().latest() });
        }
        Ok(())
    }

    /// Sets aside the snapshots that must not be overwritten. Returns whether all could be read.
    pub fn protect_snapshots(&mut self, history: &OpenHistory) -> Result<bool, DiskError> {
        if !history.snapshots_are_due {
            return Ok(true);
        }
        snapshots::protect(&mut self.folder, &history.fold, &history.file)
    }

    /// Snapshots stay due unless `all_were_read`, so that an unreadable one is tried again.
    pub fn write_snapshots(
        &self,
        history: &mut OpenHistory,
        today: NaiveDate,
        all_were_read: bool,
    ) -> Result<(), DiskError> {
        if history.snapshots_are_due {
            let summary = history.fold.summary(today);
            let damaged_lines = history.file.damaged_lines();
            let all_were_written =
                snapshots::write(&self.folder, &history.fold, &summary, damaged_lines)?;
            history.snapshots_are_due = !(all_were_read && all_were_written);
        }
        Ok(())
    }

    /// Ends a save: passes on the folder's notices, and the failure if it has changed.
    pub fn report(&mut self, failure: Option<DiskError>, outbox: &mut Outbox) {
        outbox.hold_notices(&mut self.folder.notices);
        if failure != self.failure {
            outbox.hold_message(ThreadMessage::Failure(ThreadJob::History, failure.clone()));
        }
        self.failure = failure;
    }
}
