//! How far the spot checks have got.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

/// A check costs more than the pull that causes it, so a busy server skips most.
const CHECKS_PER_SECOND: NonZeroU32 = NonZeroU32::new(100).unwrap();

pub(super) struct SpotChecks {
    /// For each account, the number after which its next check starts.
    cursors: Mutex<HashMap<i64, i64>>,
    pub limit: DefaultDirectRateLimiter,
}

impl SpotChecks {
    pub fn new() -> Self {
        let limit = RateLimiter::direct(Quota::per_second(CHECKS_PER_SECOND));
        Self { cursors: Mutex::default(), limit }
    }

    pub fn cursors(&self) -> MutexGuard<'_, HashMap<i64, i64>> {
        self.cursors.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
