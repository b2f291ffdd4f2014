//! A store, used as the game's main thread uses it.

use std::{
    path::Path,
    sync::{Arc, mpsc},
    time::{Duration, Instant},
};

use solitaire_core::session::Session;
use solitaire_data::{Filter, Opened, Store, Summary, Update};

use crate::{Outcome, player::now};

pub const PATIENCE: Duration = Duration::from_secs(600);

pub struct Running {
    pub store: Store,
    pub sessions: Vec<Session>,
    pub summary: Arc<Summary>,
    /// The time spent on taking updates in, which includes dropping the summaries that they replace.
    pub busy: Duration,
    wakes: mpsc::Receiver<()>,
}

impl Running {
    pub fn open(folder: &Path) -> Outcome<Self> {
        let (waker, wakes) = mpsc::channel();
        let wake = Arc::new(move || _ = waker.send(()));
        let Opened { store, sessions, .. } = Store::open(Some(folder.into()), Arc::new(now), wake)?;
        let summary = Arc::new(Summary::empty(now().date_naive()));
        Ok(Self { store, sessions, summary, busy: Duration::ZERO, wakes })
    }

    /// Takes updates in, and sleeps between them, until `find` has something from one.
    pub fn wait_for<T>(&mut self, find: impl Fn(&Update) -> Option<T>) -> Outcome<T> {
        loop {
            if let Some(found) = self.take_updates(&find) {
                return Ok(found);
            }
            self.wakes.recv_timeout(PATIENCE)?;
        }
    }

    pub fn wait_for_summary(&mut self) -> Outcome<()> {
        self.wait_for(|update| matches!(update, Update::Summary(_)).then_some(()))
    }

    /// Asks for reviews as a screen does when it opens, and waits until none is pending.
    pub fn review(&mut self, filter: Option<Filter>) -> Outcome<()> {
        self.store.review_games(filter);
        self.wait_for(|it| matches!(it, Update::Reviews(all) if all.pending == 0).then_some(()))?;
        self.store.stop_reviewing();
        Ok(())
    }

    /// Waits until everything is on disk.
    pub fn flush(&mut self) -> Outcome<()> {
        self.store.flush(PATIENCE).then_some(()).ok_or("cannot save")?;
        self.take_updates(|_| Some(()));
        Ok(())
    }

    fn take_updates<T>(&mut self, find: impl Fn(&Update) -> Option<T>) -> Option<T> {
        let (began, mut found) = (Instant::now(), None);
        for update in self.store.poll() {
            found = found.or_else(|| find(&update));
            if let Update::Summary(summary) = update {
                self.summary = summary;
            }
        }
        self.busy += began.elapsed();
        found
    }
}
