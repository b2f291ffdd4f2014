//! The time, which is handed in so that tests can set it.

use std::sync::Arc;

use chrono::{DateTime, FixedOffset};

/// Gives the time now, with the local offset.
pub type Clock = Arc<dyn Fn() -> DateTime<FixedOffset> + Send + Sync>;
