//! The history as sync sees it: a set of records.

use std::{
    path::{Path, PathBuf},
    sync::mpsc,
};

use solitaire_sync::{Record, RecordError};
use uuid::Uuid;

use super::history_worker::{Command, Worker};
use crate::threads::Threads;

/// A handle on the records that are on disk. Calls that return something wait for the store's
/// thread, so they are not for the main thread.
#[derive(Clone)]
pub struct History {
    commands: mpsc::Sender<Command>,
    folder: Option<PathBuf>,
    threads: Threads,
}

/// Why the history could not be read or added to.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HistoryError {
    /// The store has been dropped.
    #[error("the game is closing")]
    Closed,
    /// There is nowhere to keep records.
    #[error("there is no data folder")]
    NoFolder,
    /// The disk failed, as described.
    #[error("{0}")]
    Disk(String),
    /// A record is not what its id says. Nothing was added.
    #[error("record {0} is damaged: {1}")]
    BadRecord(Uuid, RecordError),
}

impl History {
    pub(crate) fn new(
        commands: mpsc::Sender<Command>,
        folder: Option<PathBuf>,
        threads: Threads,
    ) -> Self {
        Self { commands, folder, threads }
    }

    /// Where the thread that uses this handle is to be started.
    pub(crate) fn threads(&self) -> &Threads {
        &self.threads
    }

    /// The data folder.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// How many records there are, and the XOR of their ids. The cost is the same for any number.
    pub fn count_and_digest(&self) -> Result<(u64, Uuid), HistoryError> {
        self.ask(|worker| Ok(worker.saved_log()?.count_and_digest()))
    }

    /// The ids of the records in the order of the file, each once, after the first `skip`.
    pub fn ids(&self, skip: usize) -> Result<Vec<Uuid>, HistoryError> {
        self.ask(move |worker| Ok(worker.saved_log()?.ids(skip)))
    }

    /// Reads these records from the disk, in this order, leaving out any that it lacks.
    pub fn records(&self, ids: &[Uuid]) -> Result<Vec<Record>, HistoryError> {
        let ids = ids.to_vec();
        self.ask(move |worker| Ok(worker.saved_log()?.read(&ids)?))
    }

    /// Adds records from elsewhere, and returns how many were new. By then they are synced to
    /// disk, and the updates that follow from them are ready to poll.
    pub fn append(&self, records: Vec<Record>) -> Result<usize, HistoryError> {
        self.append_part(records, true)
    }

    /// As [`History::append`], for one part of a download. Its totals earn no achievement before
    /// the last part, which may hold the unlock, or a loss that ends a streak.
    pub(crate) fn append_part(
        &self,
        records: Vec<Record>,
        is_last: bool,
    ) -> Result<usize, HistoryError> {
        for record in &records {
            record.verify().map_err(|why| HistoryError::BadRecord(record.id, why))?;
        }
        self.ask(move |worker| worker.receive(records, is_last))
    }

    /// Offers the games in play to other devices in `handover` records, without waiting. Nothing is
    /// added for a game that was last offered with the same moves.
    pub fn offer_games(&self) {
        self.commands.send(Command::OfferGames).ok();
    }

    fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Worker) -> Result<T, HistoryError> + Send + 'static,
    ) -> Result<T, HistoryError> {
        let (reply, answer) = mpsc::channel();
        let job = move |worker: &mut Worker| drop(reply.send(question(worker)));
        self.commands.send(Command::Run(Box::new(job))).or(Err(HistoryError::Closed))?;
        answer.recv().or(Err(HistoryError::Closed))?
    }
}
