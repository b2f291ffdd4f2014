//! The history as sync sees it: a set of records.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    sync::mpsc,
};

use chrono::NaiveDate;
use solitaire_core::{Achievement, SharedGame};
use solitaire_sync::Record;
use uuid::Uuid;

use super::{
    error::HistoryError,
    history_command::{HistoryCommand, ReplyTo},
};
use crate::{
    daily_post::DailyPost,
    records::game_record::{ended_game, replay},
    threads::Threads,
};

/// A handle on the records, including those that are only in memory while the disk refuses them.
/// Calls that return something wait for the store's thread, so they are not for the main thread.
#[derive(Clone)]
pub struct History {
    commands: mpsc::Sender<HistoryCommand>,
    folder: Option<PathBuf>,
    threads: Threads,
}

impl History {
    pub(crate) fn new(
        commands: mpsc::Sender<HistoryCommand>,
        folder: Option<PathBuf>,
        threads: Threads,
    ) -> Self {
        Self { commands, folder, threads }
    }

    /// The store's list of threads, which the sync thread joins.
    pub(crate) fn threads(&self) -> &Threads {
        &self.threads
    }

    /// The data folder.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// How many records there are, and the XOR of their ids. The cost is the same for any number.
    pub fn count_and_digest(&self) -> Result<(u64, Uuid), HistoryError> {
        self.ask(HistoryCommand::CountAndDigest)
    }

    /// Whether every record so far is on disk. While not, a restart would lack some of them.
    pub fn is_saved(&self) -> Result<bool, HistoryError> {
        self.ask(HistoryCommand::IsSaved)
    }

    /// The ids of the records in the order that they came, each once, after the first `skip`.
    pub fn ids(&self, skip: usize) -> Result<Vec<Uuid>, HistoryError> {
        self.ask(|reply| HistoryCommand::Ids { skip, reply })
    }

    /// Reads these records, in this order, leaving out any that it lacks.
    pub fn records(&self, ids: &[Uuid]) -> Result<Vec<Record>, HistoryError> {
        self.ask(|reply| HistoryCommand::Records { ids: ids.to_vec(), reply })
    }

    /// One record, without a try at saving first.
    pub(crate) fn find(&self, id: Uuid) -> Result<Option<Record>, HistoryError> {
        self.ask(|reply| HistoryCommand::Find { id, reply })
    }

    /// The deal and the moves of the game that has this record, if they can be read.
    pub fn replay(&self, record: Uuid) -> Option<SharedGame> {
        replay(&self.find(record).ok()??).ok()
    }

    /// Adds records from elsewhere, and returns how many were new. By then they are on disk,
    /// if it takes them, and the updates that follow from them are ready to poll.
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
        self.ask(|reply| HistoryCommand::Append { records, is_last, reply })
    }

    /// Takes all the unfinished games that are published at `provider`, in place of those that it
    /// held before. This does not wait. Offers follow from them, and no record.
    pub fn set_published(&self, provider: &'static str, publications: Vec<Record>) {
        self.commands.send(HistoryCommand::SetPublished { provider, publications }).ok();
    }

    /// What this device should publish at `provider`, in place of its `own` publications there. It
    /// is the same as before unless a game has had a move, an undo or its first help, or has ended.
    pub fn publication(
        &self,
        provider: &'static str,
        own: &[Uuid],
    ) -> Result<Option<Record>, HistoryError> {
        self.ask(|reply| HistoryCommand::Publication { provider, own: own.to_vec(), reply })
    }

    /// Whether any game has been finished, or any totals imported.
    pub(crate) fn has_games(&self) -> Result<bool, HistoryError> {
        self.ask(HistoryCommand::HasGames)
    }

    /// The ids of the records of those games and totals.
    pub(crate) fn game_records(&self) -> Result<HashSet<Uuid>, HistoryError> {
        self.ask(HistoryCommand::GameRecords)
    }

    /// The posts for the daily deals of `since` and later, by date. Only a deal's first win has one.
    pub fn daily_posts(&self, since: NaiveDate) -> Result<Vec<DailyPost>, HistoryError> {
        let wins = self.ask(|reply| HistoryCommand::FirstDailyWins { since, reply })?;
        let records = self.records(&wins)?;
        Ok(records.iter().filter_map(|record| DailyPost::new(&ended_game(record)?)).collect())
    }

    /// The record that counts of each finished game, oldest first.
    pub(crate) fn games_in_order(&self) -> Result<Vec<Uuid>, HistoryError> {
        self.ask(HistoryCommand::GamesInOrder)
    }

    /// The achievements that are unlocked, on this device or another.
    pub(crate) fn unlocked(&self) -> Result<Vec<Achievement>, HistoryError> {
        self.ask(HistoryCommand::Unlocked)
    }

    /// Sends a command with a channel for its reply, and waits for that.
    fn ask<T>(
        &self,
        command: impl FnOnce(ReplyTo<T>) -> HistoryCommand,
    ) -> Result<T, HistoryError> {
        let (reply, answer) = mpsc::channel();
        self.commands.send(command(reply)).or(Err(HistoryError::Closed))?;
        answer.recv().or(Err(HistoryError::Closed))?
    }
}
