//! Updates on their way to the main thread.

use std::sync::{Arc, mpsc::Sender};

use super::{reviews::request::ReviewJob, update::Update};
use crate::{
    disk::{error::DiskError, notice::Notice, session_json::SavedSession},
    settings::all::Settings,
    threads::{ThreadJob, Wake},
    totals::review_totals::ReviewTotals,
};

/// What a thread of the store sends to the main thread.
#[derive(Clone)]
pub enum ThreadMessage {
    Update(Update),
    /// The settings, after this many of the game's own changes.
    Settings {
        settings: Settings,
        changes_seen: u64,
    },
    /// A save that the game has not seen.
    Recovered(Box<SavedSession>),
    /// The totals of a job so far.
    Reviews {
        job: Arc<ReviewJob>,
        totals: Arc<ReviewTotals>,
    },
    /// What a thread cannot write now, if anything.
    Failure(ThreadJob, Option<DiskError>),
}

/// Holds updates back until the thread has tried to save what they report.
#[derive(Clone)]
pub struct Outbox {
    sender: Sender<ThreadMessage>,
    wake: Wake,
    held: Vec<ThreadMessage>,
    /// The updates that [`Outbox::hold_once`] has taken, so that none is repeated.
    already_sent: Vec<Update>,
}

impl Outbox {
    pub fn new(sender: Sender<ThreadMessage>, wake: Wake) -> Self {
        Self { sender, wake, held: Vec::new(), already_sent: Vec::new() }
    }

    pub fn hold(&mut self, update: Update) {
        self.hold_message(ThreadMessage::Update(update));
    }

    pub fn hold_message(&mut self, message: ThreadMessage) {
        self.held.push(message);
    }

    /// Holds an update, unless it has been given before.
    pub fn hold_once(&mut self, update: Update) {
        if !self.already_sent.contains(&update) {
            self.already_sent.push(update.clone());
            self.hold(update);
        }
    }

    /// Takes all of `notices`, and holds those that have not been given before.
    pub fn hold_notices(&mut self, notices: &mut Vec<Notice>) {
        notices.drain(..).for_each(|notice| self.hold_once(Update::Notice(notice)));
    }

    /// Sends an update ahead of all that is held.
    pub fn send_now(&self, update: Update) {
        // This fails only if the store has been dropped.
        self.sender.send(ThreadMessage::Update(update)).ok();
        (self.wake)();
    }

    /// Sends all that is held.
    pub fn send(&mut self) {
        if !self.held.is_empty() {
            self.held.drain(..).try_for_each(|message| self.sender.send(message).ok());
            (self.wake)();
        }
    }

    /// Puts an update ahead of all that is held.
    pub fn hold_first(&mut self, update: Update) {
        self.held.insert(0, ThreadMessage::Update(update));
    }
}
