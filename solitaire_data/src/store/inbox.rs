//! The main thread's end of the messages from the store's threads.

use std::sync::mpsc::Receiver;

use solitaire_core::session::EndedGame;

use super::{
    outbox::Message,
    update::{Notice, SaveFailure, Update},
};
use crate::{
    disk::folder::DiskError,
    settings::{Settings, setting::Values},
    threads::ThreadJob,
};

pub struct Inbox {
    messages: Receiver<Message>,
    /// The settings as the game knows them.
    pub settings: Settings,
    changes_sent: u64,
    /// How many recovered saves the game has been handed.
    pub sessions_recovered: u64,
    /// Whether the history has yet to be read.
    pub is_loading: bool,
    /// Whether the last wait for the disk ended with something unsaved, and no thread has spoken since.
    pub is_stalled: bool,
    /// What each thread cannot write, if anything.
    disk_failures: Vec<(ThreadJob, DiskError)>,
    pub failure: Option<SaveFailure>,
}

impl Inbox {
    pub fn new(messages: Receiver<Message>, settings: Settings) -> Self {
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
    pub fn note_settings(&mut self, settings: &Settings) -> Option<Values> {
        let before = std::mem::replace(&mut self.settings, settings.clone()).values();
        let mut changes = settings.values();
        changes.retain(|key, value| before.get(key) != Some(value));
        self.changes_sent += u64::from(!changes.is_empty());
        (!changes.is_empty()).then_some(changes)
    }

    /// The updates that have arrived, and the ended games that recovered saves still held.
    /// `other_failure` is one that no thread can report.
    pub fn take(&mut self, other_failure: Option<SaveFailure>) -> (Vec<Update>, Vec<EndedGame>) {
        let (mut updates, mut unrecorded) = (Vec::new(), Vec::new());
        while let Ok(message) = self.messages.try_recv() {
            self.is_stalled = false;
            match message {
                Message::Update(update) => {
                    self.is_loading &= !matches!(update, Update::Summary(_));
                    updates.push(update);
                }
                // Settings from before the player's latest change would undo it; newer ones follow.
                Message::Settings { settings, changes_seen } => {
                    if changes_seen == self.changes_sent && settings != self.settings {
                        self.settings.clone_from(&settings);
                        updates.push(Update::Settings(settings));
                    }
                }
                Message::Recovered(found) => {
                    self.sessions_recovered += 1;
                    unrecorded.extend(found.unrecorded);
                    updates.extend(found.session.map(Box::new).map(Update::Recovered));
                }
                Message::Failure(job, failure) => {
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
            on_disk.map(|(_, DiskError { path, cause })| SaveFailure::Disk { path, cause });
        let stalled = self.is_stalled.then_some(SaveFailure::NoAnswer);
        let before = std::mem::replace(&mut self.failure, other_failure.or(on_disk).or(stalled));
        match (before, &self.failure) {
            (None, Some(failure)) => Some(Notice::CannotSave(failure.clone())),
            (Some(_), None) => Some(Notice::SavingAgain),
            _ => None,
        }
    }
}
