//! The main thread's side of the background reviews.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

use super::{
    request::{CancelFlag, ReviewCommand, ReviewRequest},
    worker::ReviewWorker,
};
use crate::{
    threads::{ThreadJob, Threads},
    totals::filter::Filter,
};

/// Makes and cancels requests, and starts the worker's thread at the first one.
pub struct ReviewRequester {
    commands: Sender<ReviewCommand>,
    unstarted: Option<(ReviewWorker, Receiver<ReviewCommand>)>,
    /// The flag of the latest request.
    cancelled: CancelFlag,
}

impl ReviewRequester {
    pub fn new(worker: ReviewWorker) -> Self {
        let (commands, queue) = mpsc::channel();
        Self { commands, unstarted: Some((worker, queue)), cancelled: CancelFlag::default() }
    }

    /// Cancels the latest request, and makes a new one for the history thread.
    pub fn request(&mut self, filter: Option<Filter>, threads: &Threads) -> ReviewRequest {
        std::mem::take(&mut self.cancelled).set();
        if let Some((worker, queue)) = self.unstarted.take() {
            threads.spawn(ThreadJob::Review, move || worker.run(&queue));
        }
        ReviewRequest { filter, cancelled: self.cancelled.clone(), worker: self.commands.clone() }
    }

    /// Cancels the latest request.
    pub fn cancel(&self) {
        self.cancelled.set();
    }

    /// Waits, for `timeout` at most, until the worker has saved its results and freed the folder.
    pub fn close(&mut self, timeout: Duration) {
        // With no thread to read the queue, the wait below would last its whole time.
        self.unstarted = None;
        let (reply, closed) = mpsc::channel();
        self.commands.send(ReviewCommand::Close(reply)).ok();
        closed.recv_timeout(timeout).ok();
    }
}
