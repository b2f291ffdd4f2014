//! The thread that owns the history and the settings. It turns commands into records, saves, then reports.

mod archive;
mod history_saver;
mod offers;
mod recorder;
mod settings_saver;
mod snapshots;

use std::{
    sync::{
        Arc,
        mpsc::{Receiver, RecvTimeoutError, Sender},
    },
    time::Duration,
};

use solitaire_core::session::{EndedGame, Game, Session};
use solitaire_sync::Record;

use self::{history_saver::Due, settings_saver::LiveSettings};
use crate::{
    disk::{
        folder::{DiskError, Folder},
        history_file::Log,
    },
    records::body::Body,
    settings::{Settings, setting::Values},
    store::{Clock, history::HistoryError, latest_games::LatestGames, outbox::Outbox},
    totals::{fold::Ledger, summary::Summary},
};

/// How long a thread waits before it tries a failed save or an unreadable file again.
pub const RETRY: Duration = Duration::from_secs(2);

/// Commands taken at once, so that a flood of them cannot put off saving for ever.
const BATCH: usize = 1024;

pub enum Command {
    FollowSession(Arc<Session>),
    Record(Arc<EndedGame>),
    ChangeSettings(Values),
    Reset,
    OfferGames,
    Run(Box<dyn FnOnce(&mut Worker) + Send>),
    Flush(Sender<bool>),
    /// The sender is dropped once the folder is free.
    Close(Sender<()>),
}

/// A change whose record depends on the history, and so cannot be made before that is read.
enum Entry {
    Game(Arc<EndedGame>),
    Reset,
}

pub struct Worker {
    folder: Option<Folder>,
    log: Log,
    ledger: Ledger,
    history_is_read: bool,
    /// In order, until the history has been read.
    entries: Vec<Entry>,
    /// The games that are being played here, the table's last.
    in_play: Vec<Game>,
    latest: LatestGames,
    /// How many of the unrecorded games in `latest` have their records in the log's queue.
    games_queued: usize,
    settings: LiveSettings,
    /// Whether only part of a download has arrived.
    awaits_records: bool,
    due: Due,
    failure: Option<DiskError>,
    clock: Clock,
    outbox: Outbox,
    summary_sent: Option<Arc<Summary>>,
}

impl Worker {
    pub fn new(
        folder: Option<Folder>,
        latest: LatestGames,
        settings: &Settings,
        clock: Clock,
        outbox: Outbox,
    ) -> Self {
        Self {
            log: folder.as_ref().map(Log::new).unwrap_or_default(),
            history_is_read: folder.is_none(),
            folder,
            ledger: Ledger::default(),
            entries: Vec::new(),
            in_play: Vec::new(),
            latest,
            games_queued: 0,
            settings: LiveSettings::new(settings.clone()),
            awaits_records: false,
            due: Due::AT_START,
            failure: None,
            clock,
            outbox,
            summary_sent: None,
        }
    }

    /// Works until the store is dropped, asleep whenever all is saved.
    pub fn run(mut self, in_play: Vec<Game>, commands: &Receiver<Command>) {
        self.set_in_play(in_play);
        let closed = 'open: loop {
            self.settle();
            let first = match commands.recv_timeout(self.time_to_next_try()) {
                Err(RecvTimeoutError::Disconnected) => break None,
                received => received.ok(),
            };
            for command in first.into_iter().chain(commands.try_iter().take(BATCH)) {
                match command {
                    Command::FollowSession(session) => self.follow_session(&session),
                    Command::Record(ended) => self.enter(Entry::Game(ended)),
                    Command::ChangeSettings(changes) => self.change_settings(changes),
                    Command::Reset => self.enter(Entry::Reset),
                    Command::OfferGames => self.offer_games(),
                    Command::Run(job) => job(&mut self),
                    Command::Flush(reply) => drop(reply.send(self.settle())),
                    Command::Close(closed) => break 'open Some(closed),
                }
            }
        };
        self.settle();
        drop((self, closed));
    }

    fn time_to_next_try(&self) -> Duration {
        let is_behind = self.failure.is_some() || self.due.settings || self.due.snapshots;
        if is_behind && self.folder.is_some() { RETRY } else { Duration::MAX }
    }

    fn enter(&mut self, entry: Entry) {
        match entry {
            _ if !self.history_is_read => self.entries.push(entry),
            Entry::Game(ended) => self.end_game(&ended),
            Entry::Reset => self.reset_statistics(),
        }
    }

    /// Makes the records that had to wait for the history, now that it has been read.
    fn enter_what_waited(&mut self) {
        if !std::mem::replace(&mut self.history_is_read, true) {
            // A game that ended meanwhile may have been brought back since.
            let in_play = self.in_play.clone();
            std::mem::take(&mut self.entries).into_iter().for_each(|entry| self.enter(entry));
            self.set_in_play(in_play);
        }
    }

    /// The log, with every record made so far in it.
    pub fn saved_log(&mut self) -> Result<&Log, HistoryError> {
        self.settle();
        match (&self.folder, &self.failure) {
            (None, _) => Err(HistoryError::NoFolder),
            (_, Some(failure)) if self.due.history => Err(failure.clone().into()),
            _ => Ok(&self.log),
        }
    }

    /// Takes in verified records from elsewhere, and says how many were new.
    pub fn receive(&mut self, records: Vec<Record>, is_last: bool) -> Result<usize, HistoryError> {
        self.saved_log()?;
        self.awaits_records = !is_last;
        let mut new = 0;
        for record in records {
            if !self.log.contains(record.id) {
                new += 1;
                let body = Body::of(&record);
                match body {
                    Some(Body::Setting { .. }) => self.receive_setting(record, body),
                    _ => self.keep(record, body),
                }
            }
        }
        self.saved_log().map(|_| new)
    }

    fn reset_statistics(&mut self) {
        let counter = self.ledger.reset().map_or(0, |reset| reset.counter).saturating_add(1);
        self.record(Body::Reset { counter, at: (self.clock)().to_utc() });
    }

    /// Makes a record, which counts at once and is written by the next save.
    fn record(&mut self, body: Body) {
        // Only a map with keys that are not strings fails to serialize, and no body has one.
        if let Ok(record) = Record::new(&body) {
            self.keep(record, Some(body));
        }
    }

    fn keep(&mut self, record: Record, body: Option<Body>) {
        self.ledger.add(record.id, body);
        self.log.queue(record);
        self.due.snapshots = true;
    }
}
