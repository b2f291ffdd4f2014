//! One of the players on this computer.

use std::path::PathBuf;

/// Names a player for good. The number of a removed player is not given out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub u32);

impl PlayerId {
    /// The player whose data is in the root folder itself.
    pub const FIRST: Self = Self(1);
}

/// One player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Their number.
    pub id: PlayerId,
    /// Their name as typed. `None` until the first player is given one, or if its file is damaged.
    pub name: Option<String>,
    /// Their data folder.
    pub folder: PathBuf,
}

impl Player {
    /// The longest name.
    pub const MAX_NAME_CHARS: usize = 32;
}
