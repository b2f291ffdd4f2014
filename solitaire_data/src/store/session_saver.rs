//! The thread that writes the unfinished games. It never touches the history.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, Sender},
    time::Duration,
};

use super::{
    clock::Clock,
    latest_games::{LatestGames, SaverCommand},
    outbox::{Outbox, ThreadMessage},
    retry::RETRY,
};
use crate::{
    disk::{error::DiskError, folder::Folder, session_files::SessionFiles},
    threads::ThreadJob,
};

pub struct SessionSaver {
    folder: Folder,
    files: SessionFiles,
    latest: LatestGames,
    failure: Option<DiskError>,
    clock: Clock,
    outbox: Outbox,
}

impl SessionSaver {
    pub fn new(
        folder: Folder,
        files: SessionFiles,
        latest: LatestGames,
        clock: Clock,
        outbox: Outbox,
    ) -> Self {
        Self { folder, files, latest, failure: None, clock, outbox }
    }

    /// Works until the store is dropped, asleep whenever all is saved.
    pub fn run(mut self, commands: &Receiver<SaverCommand>) {
        let mut closed = None;
        let mut replies: Vec<Sender<bool>> = Vec::new();
        loop {
            self.save_and_report();
            let is_saved = self.failure.is_none();
            replies.drain(..).for_each(|reply| _ = reply.send(is_saved));
            if closed.is_some() {
                // The folder must be unlocked before the store hears that it is.
                drop(self);
                return;
            }
            let must_retry = !is_saved || self.files.must_try_again;
            let first = match commands.recv_timeout(if must_retry { RETRY } else { Duration::MAX })
            {
                Err(RecvTimeoutError::Disconnected) => return,
                received => received.ok(),
            };
            // One save answers all that has piled up.
            for command in first.into_iter().chain(commands.try_iter()) {
                match command {
                    SaverCommand::Save => {}
                    SaverCommand::Flush(reply) => replies.push(reply),
                    SaverCommand::Close(reply) => closed = Some(reply),
                }
            }
        }
    }

    fn save_and_report(&mut self) {
        let failure = self.save().err();
        self.outbox.hold_notices(&mut self.folder.notices);
        for found in self.files.found.drain(..) {
            self.outbox.hold_message(ThreadMessage::Recovered(Box::new(found)));
        }
        if failure != self.failure {
            self.outbox.hold_message(ThreadMessage::Failure(ThreadJob::Saving, failure.clone()));
        }
        self.failure = failure;
        self.outbox.send();
    }

    fn save(&mut self) -> Result<(), DiskError> {
        self.folder.claim()?;
        let games = self.latest.snapshot();
        let session = games.session.as_deref();
        self.files.save(
            &mut self.folder,
            session,
            &games.unrecorded,
            games.includes_recovered,
            (self.clock)(),
        )
    }
}
