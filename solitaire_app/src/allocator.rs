//! Makes glibc hand large blocks back to the system.
//!
//! Left alone, it learns from the first picture freed to keep such blocks on its heap, where the
//! pictures of each window size then lie unused: 200 MiB after a little resizing.

/// Blocks this large are mapped singly.
const LARGE: libc::c_int = 256 << 10;

/// Call it before any other thread starts.
#[expect(unsafe_code, reason = "the allocator's settings have no safe interface")]
pub fn return_large_blocks() {
    // SAFETY: it takes two integers, and no other thread is allocating.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE) };
}
