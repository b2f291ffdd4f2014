//! The main thread's end of the messages from the store's threads.

use std::sync::mpsc::Receiver;

use solitaire_core::session::EndedGame;

use super::{outbox::ThreadMessage, update::Update};
use crate::{
    disk::{
        error::DiskError,
        notice::{Notice, SaveFailure},
    },
    settings::{all::Settings, setting::PartialSettings},
    threads::ThreadJob,
};

pub struct Inbox {
    messages: Receiver<ThreadMessage>,
    /// The settings as the game knows them.
    pub settings: Settings,
    changes_sent: u64,
    /// How many recovered saves the game has been handed.
    pub sessions_recovered: u64,
    /// Whether the history has yet to be read.
    pub is_loading: bool,
    /// Whether the last wait for the disk ended with something unsaved, with no message since.
    pub is_stalled: bool,
    /// What each thread cannot write, if anything.
    disk_failures: Vec<(ThreadJob, DiskError)>,
    pub failure: Option<SaveFailure>,
}

impl Inbox {
    pub fn new(messages: Receiver<ThreadMessage>, settings: Settings) -> Self {
        Self {
            messages,
            settings,
            changes_sent: 0,
            sessions_recovered: 0,
            is_loading: true,
            is_stalled: false,
            disk_failures: Vec::new(),
            failure: None,
        }
    }

    /// Takes the game's settings, and returns those that have changed, if any have.
    pub fn note_settings(&mut self, settings: &Settings) -> Option<PartialSettings> {
        let changes = settings.changes_since(&self.settings);
        self.settings.clone_from(settings);
        self.changes_sent += u64::from(!changes.is_empty());
        (!changes.is_empty()).then_some(changes)
    }

    /// The updates that have arrived, and the ended games that recovered saves still held.
    /// `other_failure` is one that no thread can report.
    pub fn take(&mut self, other_failure: Option<SaveFailure>) -> (Vec<Update>, Vec<EndedGame>) {
        let (mut updates, mut unrecorded) = (Vec::new(), Vec::new());
        while let Ok(message) = self.messages.try_recv() {
            // Reviews come from a thread that saves no games, so they do not show that saving works.
            self.is_stalled &= matches!(message, ThreadMessage::Reviews { .. });
            match message {
                ThreadMessage::Update(update) => {
                    self.is_loading &= !matches!(update, Update::Summary(_));
                    updates.push(update);
                }
                // Settings from before the player's latest change would undo it; newer ones follow.
                ThreadMessage::Settings { settings, changes_seen } => {
                    if changes_seen == self.changes_sent && settings != self.settings {
                        self.settings.clone_from(&settings);
                        updates.push(Update::Settings(settings));
                    }
                }
                ThreadMessage::Recovered(found) => {
                    self.sessions_recovered += 1;
                    unrecorded.extend(found.unrecorded);
                    updates.extend(found.session.map(Box::new).map(Update::Recovered));
                }
                // The job may have gone stale while its totals were on their way.
                ThreadMessage::Reviews { job, totals } => {
                    if !job.is_stale() {
                        updates.push(Update::Reviews(totals));
                    }
                }
                ThreadMessage::Failure(job, failure) => {
                    self.disk_failures.retain(|(failing, _)| *failing != job);
                    self.disk_failures.extend(failure.map(|failure| (job, failure)));
                }
            }
        }
        updates.extend(self.follow_failure(other_failure).map(Update::Notice));
        (updates, unrecorded)
    }

    /// A notice, if saving has just begun to fail or has caught up.
    fn follow_failure(&mut self, other_failure: Option<SaveFailure>) -> Option<Notice> {
        let on_disk = self.disk_failures.first().cloned();
        let on_disk =
            on_disk.map(|(_, DiskError { path, cause, .. })| SaveFailure::Disk { path, cause });
        let stalled = self.is_stalled.then_some(SaveFailure::NoAnswer);
        let before = std::mem::replace(&mut self.failure, other_failure.or(on_disk).or(stalled));
        match (before, &self.failure) {
            (None, Some(failure)) => Some(Notice::CannotSave(failure.clone())),
            (Some(_), None) => Some(Notice::SavingAgain),
            _ => None,
        }
    }
}
