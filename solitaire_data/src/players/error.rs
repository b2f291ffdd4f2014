//! Why a player cannot be added, renamed or removed.

use crate::disk::error::DiskError;

/// Why the players were not changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum PlayerError {
    /// The name is empty, or only spaces.
    #[error("the name is empty")]
    EmptyName,
    /// The name is longer than [`Player::MAX_NAME_CHARS`](crate::Player::MAX_NAME_CHARS).
    #[error("the name is longer than {} characters", crate::Player::MAX_NAME_CHARS)]
    LongName,
    /// The name has this character, which does not show or changes the direction of text.
    #[error("the name has an invisible character, U+{:04X}", u32::from(*.0))]
    InvisibleCharacter(char),
    /// Another player has that name, or one that differs only in letter case.
    #[error("another player has that name")]
    NameTaken,
    /// The first player's folder holds all the others.
    #[error("the first player cannot be removed")]
    IsFirst,
    /// The player's games are open.
    #[error("the player who is playing cannot be removed")]
    IsPlaying,
    /// No player has that id.
    #[error("there is no such player")]
    NoSuchPlayer,
    /// The disk failed, as described.
    #[error("{0}")]
    Disk(String),
}

impl From<DiskError> for PlayerError {
    fn from(error: DiskError) -> Self {
        Self::Disk(error.to_string())
    }
}
