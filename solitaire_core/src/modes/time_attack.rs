//! Ten minutes of play, spread over as many games as fit.

use std::time::Duration;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// Tells one run from another, on any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
// This spares each record of a long history eight bytes of padding.
#[repr(C, packed(4))]
pub struct RunId(u64);

/// A run of time attack, as it stood when one of its games was dealt.
///
/// With that game's own time, this is all that resuming the run needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TimeAttackRun {
    /// The same in all of the run's games.
    #[serde(rename = "run")]
    pub id: RunId,
    spent_millis: u32,
}

impl TimeAttackRun {
    /// How much play a run has.
    pub const LENGTH: Duration = Duration::from_secs(600);

    /// A new run, for its first game.
    pub fn start(rng: &mut impl Rng) -> Self {
        // Any JSON reader holds 53 bits exactly.
        Self { id: RunId(rng.random_range(0..1 << 53)), spent_millis: 0 }
    }

    /// The time left in the run once this game has been played for `elapsed`.
    pub fn time_left(self, elapsed: Duration) -> Duration {
        let spent = Duration::from_millis(self.spent_millis.into());
        Self::LENGTH.saturating_sub(spent).saturating_sub(elapsed)
    }

    /// The run for the next game, when this one ends after `elapsed`; `None` if time is up.
    pub fn next(self, elapsed: Duration) -> Option<Self> {
        let left = self.time_left(elapsed);
        let spent_millis = (Self::LENGTH - left).as_millis() as u32;
        (!left.is_zero()).then_some(Self { spent_millis, ..self })
    }
}
