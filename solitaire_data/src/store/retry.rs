//! The pause that both threads take after a failure.

use std::time::Duration;

/// How long a thread waits before it tries a failed save or an unreadable file again.
pub const RETRY: Duration = Duration::from_secs(2);
