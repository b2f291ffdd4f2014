//! Telling whether one copy of a game went on from another.
//!
//! The moves alone cannot tell, because undo takes them away. So a game lists its stretches of
//! play. A stretch is played on one device within one launch, and never forks.

use serde::{Deserialize, Serialize};

/// How many earlier stretches a game lists. A copy from before those is compared by its moves.
const STRETCHES_KEPT: usize = 256;

/// A place in a stretch: how often moves were taken back, then how many moves stand. Every move,
/// undo and rewind leads to a greater one.
pub(super) type Point = (u32, usize);

/// Where a copy of a game comes from. It is stored in saves and records, so its fields are stable.
#[derive(Clone, Debug, Default, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lineage {
    /// The latest stretch, named by the microsecond of its start. Earlier releases name none.
    pub(super) stretch: Option<u64>,
    /// The earlier stretches, oldest first, each with the point that it had reached.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) after: Vec<(u64, Point)>,
    /// Whether the copy came from another device, and has not been played here.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) followed: bool,
    /// Whether this launch began the stretch. A save may have been copied, so its stretch is closed.
    #[serde(skip)]
    pub(super) is_open: bool,
}

/// A game is the same after it has been saved and read again.
impl PartialEq for Lineage {
    fn eq(&self, other: &Self) -> bool {
        (self.stretch, &self.after, self.followed) == (other.stretch, &other.after, other.followed)
    }
}

impl Lineage {
    /// The name of the latest stretch, if it has one.
    pub fn stretch(&self) -> Option<u64> {
        self.stretch
    }

    pub(super) fn add(&mut self, stretch: u64, point: Point) {
        match self.after.iter_mut().find(|(known, _)| *known == stretch) {
            Some((_, reached)) => *reached = point.max(*reached),
            None => self.after.push((stretch, point)),
        }
        self.after.drain(..self.after.len().saturating_sub(STRETCHES_KEPT));
    }
}
