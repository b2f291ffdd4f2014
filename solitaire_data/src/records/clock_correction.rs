//! The record of a clock that has gone back.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

/// Says that a device knew of games or resets that were dated after its own time. Whichever clock
/// was wrong, they came first, so what is recorded from here on has a higher era.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ClockCorrection {
    /// The era that it begins.
    pub era: u16,
    /// The device's time.
    pub at: DateTime<Utc>,
    /// The earliest of the times that were ahead of it.
    pub ahead_from: DateTime<Utc>,
    /// The latest of those times.
    pub ahead_until: DateTime<Utc>,
}
