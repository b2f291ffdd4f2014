//! One sync: pull, push, and check that both sides hold the same records.
//!
//! It may be dropped at any `await`. [`SyncProgress`] only saves work: if it is wrong, the two
//! sides' tallies differ, and a full exchange follows. "The server" is any provider here.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{Mutex, PoisonError},
};

use serde::{Deserialize, Serialize};
use solitaire_sync::{Record, RecordSet, SyncResponse, Tally};
use uuid::Uuid;

use super::{
    error::{SyncError, printable},
    pages::{Batch, take_page},
    provider::SyncProvider,
};
use crate::{
    records::body::finished_at,
    store::{error::HistoryError, history::History},
};

/// How many records are read from the disk at once.
const READ_AHEAD: usize = 1000;

/// How far sync has got.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SyncProgress {
    /// Every record up to here in the server's order is on this disk.
    pub cursor: Option<u64>,
    /// How many records, from the start of the history, the server has stored or refused.
    #[serde(rename = "settled")]
    sent: usize,
    /// The records that the server would not store, with its reasons.
    pub refused: BTreeMap<Uuid, String>,
}

impl SyncProgress {
    /// The records that this progress says are on the server.
    pub fn on_server(&mut self, history: &History) -> Result<RecordSet, SyncError> {
        let ids = history.ids(0)?;
        self.sent = self.sent.min(ids.len());
        let mut set = RecordSet::default();
        set.merge(ids.into_iter().take(self.sent).filter(|id| !self.refused.contains_key(id)));
        Ok(set)
    }

    /// The records that the server has yet to see, given those that it is believed to have.
    pub fn unsent(
        &mut self,
        history: &History,
        on_server: &RecordSet,
    ) -> Result<Vec<Uuid>, SyncError> {
        let mut ids = history.ids(self.sent)?;
        let was_sent = |id: &Uuid| on_server.contains(*id) || self.refused.contains_key(id);
        let newly_sent = ids.iter().take_while(|id| was_sent(id)).count();
        ids.retain(|id| !was_sent(id));
        self.sent += newly_sent;
        Ok(ids)
    }

    /// Makes the next sync send the refused records again.
    pub fn retry_refused(&mut self) {
        if !self.refused.is_empty() {
            self.refused.clear();
            self.sent = 0;
        }
    }
}

/// Why an exchange did not finish.
pub enum Interruption {
    Failed(SyncError),
    /// It was admitted for a device with no games, which has got one from elsewhere since.
    HasGamesNow,
}

impl From<SyncError> for Interruption {
    fn from(error: SyncError) -> Self {
        Self::Failed(error)
    }
}

impl From<HistoryError> for Interruption {
    fn from(error: HistoryError) -> Self {
        Self::Failed(error.into())
    }
}

/// One sync with any provider, and how many records it has moved so far.
pub struct Exchange<'a> {
    pub provider: &'a dyn SyncProvider,
    pub history: &'a History,
    pub progress: &'a mut SyncProgress,
    /// The records that we have and believe the server to have.
    pub on_server: &'a mut RecordSet,
    /// Set while the device must have no finished game. The sync threads share the lock, so that
    /// only one of them can bring its first games.
    pub while_no_games: Option<&'a Mutex<()>>,
    pub pulled: u64,
    pub pushed: u64,
}

impl Exchange<'_> {
    pub async fn run(&mut self) -> Result<(), Interruption> {
        if self.round().await? {
            return Ok(());
        }
        // One side has lost records, or was restored from a backup.
        *self.progress = SyncProgress::default();
        *self.on_server = RecordSet::default();
        if self.round().await? { Ok(()) } else { Err(SyncError::Diverged.into()) }
    }

    /// Returns whether the two sides agree afterwards.
    async fn round(&mut self) -> Result<bool, Interruption> {
        let mut theirs = self.pull().await?;
        if let Some(reply) = self.push().await? {
            theirs = reply.tally;
            if theirs == self.on_server.tally() {
                // All that lies beyond our cursor is what we have just sent.
                self.progress.cursor = Some(reply.cursor);
            } else {
                theirs = self.pull().await?;
            }
            self.progress.unsent(self.history, self.on_server)?;
        }
        // The history may have grown meanwhile, but it shrinks only if its file is replaced.
        let (held, _) = self.history.count_and_digest()?;
        Ok(theirs == self.on_server.tally() && held >= theirs.count)
    }

    async fn pull(&mut self) -> Result<Tally, Interruption> {
        let mut received = 0;
        loop {
            let mut batch = Batch::after(self.progress.cursor);
            // Pages that came before a failure are kept, so that a bad connection makes progress.
            let ending = batch.fill(self.provider).await;
            let ids: Vec<_> = batch.records.iter().map(|record| record.id).collect();
            // The records reach the disk before the cursor passes them.
            let is_last = matches!(ending, Ok(Some(_)));
            if is_last || !ids.is_empty() {
                self.pulled += self.append(batch.records, is_last)? as u64;
            }
            received += ids.len() as u64;
            for id in &ids {
                self.progress.refused.remove(id);
            }
            self.on_server.merge(ids);
            // A server that repeats itself would keep us here for ever. A record does come twice
            // if it is mended, or moved to another file, during the pull.
            if received > 2 * self.on_server.tally().count {
                return Err(SyncError::NotASyncServer.into());
            }
            self.progress.cursor = batch.cursor;
            if let Some(tally) = ending? {
                return Ok(tally);
            }
        }
    }

    /// Returns the server's last reply, if there was anything to send.
    async fn push(&mut self) -> Result<Option<SyncResponse>, Interruption> {
        let unsent = self.progress.unsent(self.history, self.on_server)?;
        self.check_admission()?;
        let mut unread = unsent.chunks(READ_AHEAD);
        let (mut queue, mut last_reply) = (VecDeque::new(), None);
        let mut page_bytes = self.provider.push_bytes();
        loop {
            while queue.iter().map(Record::size).sum::<usize>() < page_bytes
                && let Some(ids) = unread.next()
            {
                queue.extend(self.history.records(ids)?);
            }
            let page = take_page(&mut queue, page_bytes);
            if page.is_empty() {
                return Ok(last_reply);
            }
            match (self.provider.push(&page).await, page.as_slice()) {
                (Ok(reply), _) => {
                    self.note_reply(&page, &reply);
                    last_reply = Some(reply);
                }
                (Err(error @ SyncError::TooLarge), [record]) => {
                    self.progress.refused.insert(record.id, error.to_string());
                }
                (Err(SyncError::TooLarge | SyncError::TooSlow), [_, _, ..]) => {
                    page_bytes = page.iter().map(Record::size).sum::<usize>() / 2;
                    page.into_iter().rev().for_each(|record| queue.push_front(record));
                }
                (Err(error), _) => return Err(error.into()),
            }
        }
    }

    fn append(&mut self, records: Vec<Record>, is_last: bool) -> Result<usize, Interruption> {
        let lock = self.while_no_games;
        let _only_one = lock.map(|lock| lock.lock().unwrap_or_else(PoisonError::into_inner));
        self.check_admission()?;
        self.while_no_games.take_if(|_| records.iter().any(|it| finished_at(it).is_some()));
        Ok(self.history.append_part(records, is_last)?)
    }

    fn check_admission(&self) -> Result<(), Interruption> {
        let has_lapsed = self.while_no_games.is_some() && self.history.has_games()?;
        if has_lapsed { Err(Interruption::HasGamesNow) } else { Ok(()) }
    }

    fn note_reply(&mut self, sent: &[Record], reply: &SyncResponse) {
        let reasons: BTreeMap<_, _> =
            reply.refused.iter().map(|refusal| (refusal.id, &refusal.reason)).collect();
        for record in sent {
            match reasons.get(&record.id) {
                Some(reason) => drop(self.progress.refused.insert(record.id, printable(reason))),
                None => self.on_server.merge([record.id]),
            }
        }
        self.pushed += reply.new.min(sent.len() as u64);
    }
}
