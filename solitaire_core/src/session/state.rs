//! The games that a session holds.

use super::{game::Game, slot::Slot};
use crate::{cards::DealNumber, rules::Variant};

/// The game on the table, and the games that are kept off it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub(super) table: Game,
    /// Those given up, then the others in the order that they left the table. All can be played.
    pub(super) kept: Vec<KeptGame>,
    /// The latest deals that the coach has helped with, oldest first.
    pub(super) helped: Vec<(Variant, DealNumber)>,
}

/// A game that is not on the table, and can come back to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptGame {
    /// The game as it was left.
    pub game: Game,
    /// Why it is kept.
    pub status: KeptStatus,
}

/// Why a game is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeptStatus {
    /// It waits to be resumed, and counts for nothing yet.
    Waiting,
    /// It was given up and recorded. It can come back until the deal that replaced it is touched.
    GivenUp,
    /// It waits, but its recorded loss counts until it is resumed. Saves of format 1 have these.
    WaitingAsLost,
}

impl KeptGame {
    pub(super) fn is_given_up_in(&self, slot: Slot) -> bool {
        self.status == KeptStatus::GivenUp && self.game.slot() == slot
    }
}
