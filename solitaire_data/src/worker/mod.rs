//! The thread that owns the disk. It turns commands into records, saves, then reports.

mod archive;
mod games;
mod offers;
mod outbox;
mod preferences;
mod saving;

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, Sender},
    time::Duration,
};

use solitaire_sync::Record;

pub use self::outbox::{Message, Outbox};
use self::{preferences::LiveSettings, saving::Due};
use crate::{
    Clock, Game, HistoryError, Notice, SavedTable, Settings, Update,
    body::Body,
    disk::{DiskError, Folder, Log, TableFile},
    game_line::GameLine,
    ledger::Ledger,
    settings::Values,
};

/// How long the worker waits before it tries a failed save again.
const RETRY: Duration = Duration::from_secs(2);

/// Commands taken at once, so that a flood of them cannot put off saving for ever.
const BATCH: usize = 1024;

pub enum Command {
    SaveTable(Box<SavedTable>),
    GameEnded(Box<Game>),
    ChangeSettings(Values),
    Reset,
    Offer(GameLine),
    Run(Box<dyn FnOnce(&mut Worker) + Send>),
    Flush(Sender<bool>),
    /// The sender is dropped once the folder is free.
    Close(Sender<()>),
}

pub struct Worker {
    folder: Option<Folder>,
    log: Log,
    table_file: TableFile,
    ledger: Ledger,
    table: Option<SavedTable>,
    settings: LiveSettings,
    /// Whether only part of a download has arrived.
    awaits_records: bool,
    due: Due,
    failure: Option<DiskError>,
    clock: Clock,
    outbox: Outbox,
}

impl Worker {
    pub fn new(
        folder: Option<Folder>,
        table_file: TableFile,
        table: Option<SavedTable>,
        settings: &Settings,
        clock: Clock,
        outbox: Outbox,
    ) -> Self {
        Self {
            log: folder.as_ref().map(Log::new).unwrap_or_default(),
            folder,
            table_file,
            ledger: Ledger::default(),
            table,
            settings: LiveSettings::new(settings.clone()),
            awaits_records: false,
            due: Due::AT_START,
            failure: None,
            clock,
            outbox,
        }
    }

    /// Works until the store is dropped, asleep whenever all is saved.
    pub fn run(mut self, commands: &Receiver<Command>) {
        self.start();
        let closed = 'open: loop {
            self.settle();
            let patience = if self.failure.is_some() { RETRY } else { Duration::MAX };
            let first = match commands.recv_timeout(patience) {
                Err(RecvTimeoutError::Disconnected) => break None,
                received => received.ok(),
            };
            for command in first.into_iter().chain(commands.try_iter().take(BATCH)) {
                match command {
                    Command::SaveTable(table) => self.lay_table(*table),
                    Command::GameEnded(game) => self.end_game(&game),
                    Command::ChangeSettings(changes) => self.change_settings(changes),
                    Command::Reset => self.reset_statistics(),
                    Command::Offer(line) => self.offer(line),
                    Command::Run(job) => job(&mut self),
                    Command::Flush(reply) => drop(reply.send(self.settle())),
                    Command::Close(closed) => break 'open Some(closed),
                }
            }
        };
        self.settle();
        drop((self, closed));
    }

    fn start(&mut self) {
        if self.folder.is_none() {
            self.outbox.hold(Update::Notice(Notice::NoFolder));
        }
        // Saving reads the history first, and meets any failure to do so again.
        self.ledger.put_on_table(self.table.as_ref().map(|table| table.current.id));
        self.save().ok();
        if let Some(table) = self.table.take() {
            self.lay_table(table);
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
