//! Work on a thread of its own, which is cancelled when its handle is dropped.

use std::{
    sync::{Arc, mpsc},
    time::Duration,
};

use bevy::platform::cell::SyncCell;
use solitaire_data::{ThreadJob, Threads};

use crate::contract::Waker;

/// The handle on work that sends reports of type `T`.
pub struct BackgroundWork<T> {
    reports: SyncCell<mpsc::Receiver<T>>,
    _wanted: Arc<()>,
}

impl<T: Send + 'static> BackgroundWork<T> {
    /// Starts `work`. It gets a function that sends a report and asks for a frame, and one that
    /// says whether it has been cancelled.
    pub fn start(
        job: ThreadJob,
        threads: &Threads,
        waker: Waker,
        work: impl FnOnce(&dyn Fn(T), &dyn Fn() -> bool) + Send + 'static,
    ) -> Self {
        let (sender, reports) = mpsc::channel();
        let wanted = Arc::new(());
        let still_wanted = Arc::downgrade(&wanted);
        threads.spawn(job, move || {
            let report = |report| {
                sender.send(report).ok();
                waker.wake();
            };
            work(&report, &|| still_wanted.strong_count() == 0);
        });
        Self { reports: SyncCell::new(reports), _wanted: wanted }
    }

    /// The next report, if it comes within `timeout`.
    pub fn next_within(&mut self, timeout: Duration) -> Option<T> {
        self.reports.get().recv_timeout(timeout).ok()
    }

    /// The latest report since the last call, if there is one.
    pub fn latest(&mut self) -> Option<T> {
        self.reports.get().try_iter().last()
    }
}
