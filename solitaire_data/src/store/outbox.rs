//! Updates on their way to the main thread.

use std::sync::mpsc::Sender;

use super::update::{Notice, Update};
use crate::{
    disk::{folder::DiskError, session_json::SavedSession},
    settings::Settings,
    threads::{ThreadJob, Wake},
};

#[derive(Clone)]
pub enum Message {
    Update(Update),
    /// The settings, after this many of the game's own changes.
    Settings {
        settings: Settings,
        changes_seen: u64,
    },
    /// A save that the game has not seen.
    Recovered(Box<SavedSession>),
    /// What a thread cannot write now, if anything.
    Failure(ThreadJob, Option<DiskError>),
}

/// Holds news until the save that backs it has been tried.
#[derive(Clone)]
pub struct Outbox {
    sender: Sender<Message>,
    wake: Wake,
    held: Vec<Message>,
    /// Lasting conditions that have been reported.
    told: Vec<Update>,
}

impl Outbox {
    pub fn new(sender: Sender<Message>, wake: Wake) -> Self {
        Self { sender, wake, held: Vec::new(), told: Vec::new() }
    }

    pub fn hold(&mut self, update: Update) {
        self.hold_message(Message::Update(update));
    }

    pub fn hold_message(&mut self, message: Message) {
        self.held.push(message);
    }

    /// Holds an update, unless it has been given before.
    pub fn hold_once(&mut self, update: Update) {
        if !self.told.contains(&update) {
            self.told.push(update.clone());
            self.hold(update);
        }
    }

    /// Takes all of `notices`, and holds those that have not been given before.
    pub fn hold_notices(&mut self, notices: &mut Vec<Notice>) {
        notices.drain(..).for_each(|notice| self.hold_once(Update::Notice(notice)));
    }

    /// Sends an update ahead of all that is held.
    pub fn send_now(&self, update: Update) {
        // With no store left to hear, there is nothing more to do.
        self.sender.send(Message::Update(update)).ok();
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
        self.held.insert(0, Message::Update(update));
    }
}
