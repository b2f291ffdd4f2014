//! Waits on a thread for a request from outside, and wakes the game for it.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use solitaire_engine::{
    contract::Waker,
    launch::{ThreadJob, Threads},
};

/// Gives a flag that is set each time that `wait` returns true. When it returns false, the job ends.
pub fn listen(
    job: ThreadJob,
    mut wait: impl FnMut() -> bool + Send + 'static,
    waker: Waker,
    threads: &Threads,
) -> Arc<AtomicBool> {
    let was_asked = Arc::new(AtomicBool::new(false));
    let flag = was_asked.clone();
    threads.spawn(job, move || {
        while wait() {
            flag.store(true, Ordering::Relaxed);
            waker.wake();
        }
    });
    was_asked
}
