//! Makes glibc hand the memory of past pictures back to the system.
//!
//! Left alone, it learns from the first picture freed to keep such blocks on its heap, where the
//! pictures of each window size then lie unused: 200 MiB after a little resizing.

use std::{sync::mpsc, thread, time::Duration};

use bevy::prelude::*;

/// Blocks this large are mapped singly.
const LARGE: libc::c_int = 256 << 10;
/// The heap is trimmed once no picture has come or gone for this long.
const CALM: Duration = Duration::from_millis(500);

/// Call it before any other thread starts.
#[expect(unsafe_code, reason = "the allocator's settings have no safe interface")]
pub fn return_large_blocks() {
    // SAFETY: it takes two integers, and no other thread is allocating.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE) };
}

/// Returns the gaps that smaller pictures leave. That takes milliseconds, so a thread does it.
pub fn trim_after_pictures(app: &mut App) {
    let (changed, changes) = mpsc::channel();
    let work = move || {
        while changes.recv().is_ok() {
            while changes.recv_timeout(CALM).is_ok() {}
            trim();
        }
    };
    thread::Builder::new().name("trim".into()).spawn(work).ok();
    app.add_systems(Last, (move || _ = changed.send(())).run_if(on_message::<AssetEvent<Image>>));
}

#[expect(unsafe_code, reason = "trimming the heap has no safe interface")]
fn trim() {
    // SAFETY: it takes an integer, and locks each heap while it works on it.
    unsafe { libc::malloc_trim(0) };
}
