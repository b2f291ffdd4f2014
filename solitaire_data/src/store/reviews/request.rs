//! What the threads of the background reviews send each other.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
    mpsc::Sender,
};

use crate::{records::game_record::GameRecord, totals::filter::Filter};

/// A flag that stays set once it is. Clones share it.
#[derive(Clone, Default)]
pub struct CancelFlag(Arc<AtomicBool>);

impl CancelFlag {
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// One call of [`Store::review_games`](crate::Store::review_games).
pub struct ReviewRequest {
    pub filter: Option<Filter>,
    /// The main thread sets this itself, so that cancelling never waits for a history to load.
    pub cancelled: CancelFlag,
    /// Where the request's jobs go.
    pub worker: Sender<ReviewCommand>,
}

/// The games to review for a request, as the history stood at one moment.
pub struct ReviewJob {
    pub filter: Option<Filter>,
    /// The games, newest first.
    pub games: Vec<GameRecord>,
    /// The request's flag.
    pub cancelled: CancelFlag,
    /// Set when the history has changed, and a newer job takes the place of this one.
    pub replaced: CancelFlag,
}

impl ReviewJob {
    /// Whether its totals are no longer wanted.
    pub fn is_stale(&self) -> bool {
        self.cancelled.is_set() || self.replaced.is_set()
    }
}

/// What the thread that reviews games is asked to do.
pub enum ReviewCommand {
    Review(Arc<ReviewJob>),
    /// The sender is dropped once the folder is free.
    Close(Sender<()>),
}
