//! Updates on their way to the main thread.

use std::sync::{Arc, mpsc::Sender};

use crate::{Settings, Summary, Update, Wake};

pub enum Message {
    Update(Update),
    /// The settings, after this many of the game's own changes.
    Settings {
        settings: Settings,
        changes_seen: u64,
    },
}

/// Holds news until the save that backs it has been tried.
pub struct Outbox {
    sender: Sender<Message>,
    wake: Wake,
    held: Vec<Message>,
    /// Lasting conditions that have been reported.
    told: Vec<Update>,
    summary: Option<Arc<Summary>>,
}

impl Outbox {
    pub fn new(sender: Sender<Message>, wake: Wake) -> Self {
        Self { sender, wake, held: Vec::new(), told: Vec::new(), summary: None }
    }

    pub fn hold(&mut self, update: Update) {
        self.held.push(Message::Update(update));
    }

    /// Holds an update, unless it has been given before.
    pub fn hold_once(&mut self, update: Update) {
        if !self.told.contains(&update) {
            self.told.push(update.clone());
            self.hold(update);
        }
    }

    pub fn hold_settings(&mut self, settings: Settings, changes_seen: u64) {
        self.held.push(Message::Settings { settings, changes_seen });
    }

    /// Sends the summary if it has changed, then all that is held.
    pub fn send(&mut self, summary: Summary) {
        if self.summary.as_deref() != Some(&summary) {
            let summary = self.summary.insert(Arc::new(summary)).clone();
            self.held.insert(0, Message::Update(Update::Summary(summary)));
        }
        if !self.held.is_empty() {
            // With no store left to hear, there is nothing more to do.
            self.held.drain(..).try_for_each(|message| self.sender.send(message).ok());
            (self.wake)();
        }
    }
}
