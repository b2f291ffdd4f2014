//! What the threads that count losses send each other.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
    mpsc::Sender,
};

use uuid::Uuid;

use crate::totals::filter::Filter;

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

/// One call of [`Store::count_losses`](crate::Store::count_losses).
pub struct LossRequest {
    pub filter: Filter,
    /// The main thread sets this itself, so that cancelling never waits for a history to load.
    pub cancelled: CancelFlag,
    /// Where the request's jobs go.
    pub worker: Sender<LossCommand>,
}

/// The losses to count for a request, as the history stood at one moment.
pub struct LossJob {
    pub filter: Filter,
    /// The record ids, newest first.
    pub records: Vec<Uuid>,
    /// The request's flag.
    pub cancelled: CancelFlag,
    /// Set when the history has changed, and a newer job takes the place of this one.
    pub replaced: CancelFlag,
}

impl LossJob {
    /// Whether its counts are no longer wanted.
    pub fn is_stale(&self) -> bool {
        self.cancelled.is_set() || self.replaced.is_set()
    }
}

/// What the thread that judges losses is asked to do.
pub enum LossCommand {
    Count(Arc<LossJob>),
    /// The sender is dropped once the folder is free.
    Close(Sender<()>),
}
